import {
  keyOf,
  linksCellOf,
  noteOf,
  pointsIn,
  type Cell,
  type Field,
  type SessionState,
  type Sheet,
  type Subject,
  type Turn,
} from '@council/engine/view';
import type { Drafts } from '../drafts';

export type SheetDraft = Drafts['sheet'];
export type Rows = SheetDraft['fields'][string];
export type Values = Rows[string];

export const BLANK: SheetDraft = {
  speech: '',
  position: '',
  newOption: '',
  confidence: '',
  recommendation: '',
  fields: {},
};
export const BLANK_ROW: Values = { typed: {}, picked: {} };

const sideOf = ({ kind }: Cell) => (kind === 'text' ? 'typed' : 'picked');

export const valueOf = (values: Values, cell: Cell): string =>
  values[sideOf(cell)][cell.name] ?? '';

export const withValue = (values: Values, cell: Cell, value: string): Values => ({
  ...values,
  [sideOf(cell)]: { ...values[sideOf(cell)], [cell.name]: value },
});

/** The ids of the rows on which one depends. */
export const linkedIn = (values: Values, cell: Cell): string[] =>
  valueOf(values, cell).split(' ').filter(Boolean);

/** Nothing goes on depending on it, or a row added later would inherit that. */
export function withoutRow(field: Field, rows: Rows, id: string): Rows {
  const cell = linksCellOf(field);
  const unlinked = (values: Values) =>
    cell
      ? withValue(
          values,
          cell,
          linkedIn(values, cell)
            .filter((one) => one !== id)
            .join(' '),
        )
      : values;
  const kept = Object.entries(rows).filter(([other]) => other !== id);
  return Object.fromEntries(kept.map(([other, values]) => [other, unlinked(values)]));
}

export const isRequired = ({ person }: Pick<Field, 'person'>): boolean => person === 'required';

const isFilled = ({ cells }: Field, values: Values) =>
  cells.some((cell) => valueOf(values, cell).trim() !== '');

/** One entry of a field, as the form shows it. */
export interface Row {
  /** Its key in the draft. */
  id: string;
  values: Values;
  subject?: Subject;
  /** Its key or its place in the answer. One that is left blank, and may be, is not sent. */
  sentAs?: string;
  /** The name by which the server refuses it. */
  path?: string;
}

/** A field's rows. A list has at least one to write in. */
export function rowsOf(state: SessionState, field: Field, stored: Rows = {}): Row[] {
  const { name } = field;
  const isSent = (values: Values) => isRequired(field) || isFilled(field, values);
  const row = (id: string, sentAs: string): Row => {
    const values = stored[id] ?? BLANK_ROW;
    const path = sentAs ? `${name}.${sentAs}` : name;
    return { id, values, ...(isSent(values) && { sentAs, path }) };
  };

  switch (field.shape) {
    case 'one':
      return [row('0', '')];
    case 'each':
      return field.subjects.map((subject, index) => ({
        ...row('point' in subject ? subject.id : subject.seatId, keyOf(state, subject, index)),
        subject,
      }));
    case 'list': {
      const ids = Object.keys(stored).length > 0 ? Object.keys(stored) : ['0'];
      // Rows that refer to one another go by their numbers, so none is passed over.
      const filled = ids.filter(
        (id) => linksCellOf(field) ?? isFilled(field, stored[id] ?? BLANK_ROW),
      );
      // A required list goes with a blank row, so that the refusal names the cells to fill in.
      const sent = filled.length > 0 ? filled : ids.slice(0, 1);
      return ids.map((id) =>
        sent.includes(id)
          ? row(id, String(sent.indexOf(id)))
          : { id, values: stored[id] ?? BLANK_ROW },
      );
    }
  }
}

function entryOf({ cells }: Field, { values }: Row, sent: readonly Row[]) {
  const numberOf = (rowId: string) => sent.findIndex(({ id }) => id === rowId) + 1;
  function answerOf(cell: Cell) {
    if (cell.kind === 'links') return linkedIn(values, cell).map(numberOf);
    return valueOf(values, cell) || (isRequired(cell) ? '' : null);
  }
  return Object.fromEntries(cells.map((cell) => [cell.name, answerOf(cell)]));
}

/** A field as an answer takes it. */
export function answerTo(state: SessionState, field: Field, stored: Rows | undefined): unknown {
  const sent = rowsOf(state, field, stored).filter(({ sentAs }) => sentAs !== undefined);
  const entries = sent.map((row) => entryOf(field, row, sent));
  if (field.shape === 'list') return entries;
  if (field.shape === 'one') return entries[0] ?? null;
  return Object.fromEntries(sent.map(({ sentAs = '' }, index) => [sentAs, entries[index]]));
}

/** An earlier answer's speech and lists, to be edited. A row's id is its number, by which it was referred to. */
export function draftOf({ fields }: Sheet, turn: Turn): SheetDraft {
  function rowsFrom({ name, cells }: Field): Rows {
    const rows = pointsIn(turn, name).map((point) =>
      cells.reduce((values, cell) => {
        const written = (cell.name === 'text' ? point.text : noteOf(point, cell.name)) ?? '';
        return withValue(
          values,
          cell,
          cell.kind === 'links' ? written.replaceAll(',', '') : written,
        );
      }, BLANK_ROW),
    );
    return Object.fromEntries(rows.map((values, index) => [index + 1, values]));
  }
  const lists = fields.filter(({ shape }) => shape === 'list');
  return {
    ...BLANK,
    speech: turn.speech ?? '',
    fields: Object.fromEntries(lists.map((field) => [field.name, rowsFrom(field)])),
  };
}

/** All that was typed, for when the form has gone. */
export function wordsIn({ recommendation, speech, newOption, fields }: SheetDraft): string[] {
  const rows = Object.values(fields).flatMap((stored) => Object.values(stored));
  return [recommendation, speech, newOption, ...rows.flatMap(({ typed }) => Object.values(typed))];
}
