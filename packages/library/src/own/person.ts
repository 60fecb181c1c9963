import { optionsFor, Refusal, seatName, toTranscript, turnInWords } from '@council/engine';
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
  return {
    seat: seatName(state, turn.seatId),
    question: state.question,
    options: optionsFor(state, turn).map(({ id, label }) => ({ id, label })),
    transcript: speechesIn(toTranscript(state)),
    ...turnInWords(state, turn, form),
    signal,
  };
}
