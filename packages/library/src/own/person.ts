import {
  describePoint,
  keyOf,
  optionsFor,
  Refusal,
  roundName,
  seatName,
  toTranscript,
  type SessionState,
  type Sheet,
  type Subject,
} from '@council/engine';
import { z } from 'zod';
import { unlessAborted, type Asking } from '../holding';
import { speechesIn } from '../session';
import type { Person, PersonTurn } from '../types/own';

/** Enough for a slip of the hand, and an end to a callback that always gives the same. */
const TRIES = 3;

const Answer = z.union([
  z.string().transform((speech) => ({ speech })),
  z.looseObject({}),
  z.null(),
]);

/** Puts a turn to a program's callback, until its answer fits the form. */
export async function askPerson(person: Person | undefined, asking: Asking): Promise<void> {
  const { signal } = asking;
  const turn = turnFor(asking);
  let problem: string | undefined;
  for (let tries = 0; tries < TRIES; tries++) {
    const given = await unlessAborted(async () => person?.({ ...turn, problem }), signal);
    if (signal.aborted) return;
    problem = await submit(given, asking);
    if (!problem) return;
  }
  throw new Error(`${turn.seat} gave ${TRIES} answers that did not fit. The last: ${problem}`);
}

/** Says what is wrong with an answer that was not taken. */
async function submit(given: unknown, { turn, execute }: Asking): Promise<string | undefined> {
  const { data: answer, success } = Answer.safeParse(given);
  if (!success) return 'an answer must be text, a set of named fields, or null to pass';
  try {
    await execute(
      answer
        ? { type: 'turn.answer', turnId: turn.id, answer, aloud: false }
        : { type: 'turn.skip', turnId: turn.id },
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Any other refusal means that the session has moved on.
    if (error.id === 'bad-input') return error.message;
  }
  return undefined;
}

function turnFor({ state, turn, form, signal }: Asking): PersonTurn {
  const sheet = form.sheet?.(state, turn);
  const inARound = `${roundName(state, turn.round ?? 0)}: ${turn.prompt ?? 'give your view.'}`;
  return {
    seat: seatName(state, turn.seatId),
    question: state.question,
    task: sheet?.task ?? inARound,
    options: optionsFor(state, turn).map(({ id, label }) => ({ id, label })),
    transcript: speechesIn(toTranscript(state)),
    schema: z.toJSONSchema(form.schema(state, turn), { io: 'input' }),
    legend: legendOf(state, sheet?.fields ?? []),
    signal,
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
