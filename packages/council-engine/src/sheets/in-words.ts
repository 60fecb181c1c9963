import { z } from 'zod';
import type { Form } from '../floor/form';
import { describePoint } from '../record/points';
import { roundName } from '../record/wording';
import { seatName } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { keyOf, type Sheet, type Subject } from './sheet';

/** What a turn asks of a person who answers through a program, and so has no form in front of them. */
export function turnInWords(state: SessionState, turn: Turn, form: Form) {
  const sheet = form.sheet?.(state, turn);
  const inARound = `${roundName(state, turn.round ?? 0)}: ${turn.prompt ?? 'give your view.'}`;
  return {
    task: sheet?.task ?? inARound,
    schema: z.toJSONSchema(form.schema(state, turn), { io: 'input' }),
    legend: legendOf(state, sheet?.fields ?? []),
  };
}

/** What a form in the room would show beside each key and choice. */
function legendOf(state: SessionState, fields: Sheet['fields']): Record<string, string> {
  const name = (seatId: string) => seatName(state, seatId);
  const words = (subject: Subject) =>
    'point' in subject ? describePoint(state, subject.point, name) : name(subject.seatId);

  const legend: Record<string, string> = {};
  for (const field of fields) {
    const subjects = field.shape === 'each' ? field.subjects : [];
    subjects.forEach((subject, at) => (legend[keyOf(state, subject, at)] = words(subject)));
    for (const cell of field.cells) {
      if (cell.kind === 'seat') for (const id of cell.seatIds) legend[id] = name(id);
      if (cell.kind === 'point') for (const made of cell.points) legend[made.id] = words(made);
    }
  }
  return legend;
}
