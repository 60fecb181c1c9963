import { z } from 'zod';
import { oneOf, orNull } from '../floor/fields';
import { LIMITS } from '../input/limits';
import { line, optionalText, text } from '../input/text';
import { withinWords } from '../input/words';
import { aliasOf } from '../session/queries';
import type { SessionState } from '../session/state';
import { brokenLinks, linksCellOf, NUMBER } from './links';
import { keyOf, pointKey, type Cell, type Field, type Filler, type Sheet } from './sheet';

/** A sheet as it is put to one filler in one session. */
export interface Filling {
  state: SessionState;
  filler: Filler;
}

/** What a filler writes for each choice, and what is stored for it. Models know seats by alias. */
export function choicesOf({ state, filler }: Filling, cell: Cell): Map<string, string> {
  const byModel = filler === 'model';
  switch (cell.kind) {
    case 'text':
    case 'links':
      return new Map();
    case 'choice':
      return new Map(cell.choices.map((choice) => [choice, choice]));
    case 'seat':
      return new Map(cell.seatIds.map((id) => [byModel ? aliasOf(state, id) : id, id]));
    case 'point':
      return new Map(cell.points.map(({ id }, index) => [byModel ? pointKey(index) : id, id]));
  }
}

const missingOr = (message: string) => ({
  error: ({ input }: { input: unknown }) => ((input ?? '') === '' ? 'is required' : message),
});

function cellSchema(filling: Filling, cell: Cell): z.ZodType {
  const mayBeEmpty =
    cell.kind === 'point' || (filling.filler === 'person' && cell.person !== 'required');
  if (cell.kind === 'links')
    return z.array(z.number('must be a number'), 'must be a list of numbers').default([]);
  if (cell.kind === 'text') {
    if (mayBeEmpty) return orNull(optionalText(cell.line ?? LIMITS.passage));
    return cell.line ? line(cell.line) : text(LIMITS.passage);
  }

  const choices = [...choicesOf(filling, cell).keys()];
  const choice = oneOf(choices, missingOr(`must be one of ${choices.join(', ')}`));
  return mayBeEmpty ? orNull(choice) : choice;
}

function fieldSchema(filling: Filling, field: Field): z.ZodType {
  const cells = field.cells.map(
    (cell) => [cell.name, described(cellSchema(filling, cell), cell)] as const,
  );
  const links = linksCellOf(field);
  if (links && filling.filler === 'model')
    cells.unshift([NUMBER, z.number().describe('Its place in the list, from 1.')]);
  const entry = z
    .strictObject(Object.fromEntries(cells), missingOr('must be a set of named fields'))
    .superRefine((filled, context) => {
      for (const cell of filling.filler === 'person' ? field.cells : []) {
        const written = filled[cell.name];
        const message =
          cell.kind === 'text' && typeof written === 'string' && cell.vet?.(written, filled);
        if (message) context.addIssue({ code: 'custom', path: [cell.name], message });
      }
    });
  const isRequired = filling.filler === 'model' || field.person === 'required';
  const asNeeded = (schema: z.ZodType) => (isRequired ? schema : orNull(schema));

  switch (field.shape) {
    case 'one':
      return asNeeded(entry);
    case 'each': {
      const entries = field.subjects.map(
        (subject, index) => [keyOf(filling.state, subject, index), asNeeded(entry)] as const,
      );
      return asNeeded(
        z.strictObject(Object.fromEntries(entries), missingOr('must have an entry for each')),
      );
    }
    case 'list': {
      const min = filling.filler === 'model' ? field.min : Number(isRequired);
      const list = z
        .array(entry, missingOr('must be a list'))
        .max(field.max, { error: `must list at most ${field.max}` })
        .superRefine((entries, context) => {
          const { distinct: name } = field;
          const values = name ? entries.map((one) => one[name]) : [];
          const index = values.findIndex((value, at) => values.indexOf(value) < at);
          if (name && index >= 0)
            context.addIssue({ code: 'custom', path: [index, name], message: 'is listed twice' });
        })
        .superRefine((entries, context) => {
          // A list past its limit is refused already, and is not worth a search for cycles.
          if (!links || entries.length > field.max) return;
          for (const { index, message } of brokenLinks(entries, links))
            context.addIssue({ code: 'custom', path: [index, links.name], message });
        });
      return min > 0 ? list.min(min, { error: `must list at least ${min}` }) : list.default([]);
    }
  }
}

function described<T extends z.ZodType>(
  schema: T,
  { label, hint }: { label: string; hint?: string },
): T {
  return schema.describe(hint ? `${label}. ${hint}` : label);
}

export function speechSchema({ filler }: Filling, { speech }: Sheet): z.ZodType<string> {
  const isRequired = filler === 'model' || speech.person === 'required';
  const written = isRequired ? text(LIMITS.turn) : optionalText(LIMITS.turn).default('');
  return described(speech.words ? written.check(withinWords(speech.words)) : written, speech);
}

export function fieldSchemas(filling: Filling, { fields }: Sheet): Record<string, z.ZodType> {
  return Object.fromEntries(
    fields.map((field) => [field.name, described(fieldSchema(filling, field), field)]),
  );
}
