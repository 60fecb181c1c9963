import { z } from 'zod';
import { millisecondsFor } from '../benchmark';
import { prose } from '../rig/prose';

export const TURNS = 300;
export const STRETCH = 50;
const TURN_BYTES = 1_000;

/** Milliseconds a turn: over the whole session, its opening and end included, and at either end of it. */
export const Timing = z.object({ all: z.number(), first: z.number(), last: z.number() });
export type Timing = z.infer<typeof Timing>;

export type Hold = (turns: number, speak: () => string) => Promise<void>;

export const newSpeeches = () => Array.from({ length: TURNS }, () => prose(TURN_BYTES));

export async function time(hold: Hold, speeches = newSpeeches()): Promise<Timing> {
  const spokenAt: number[] = [];
  const speak = () => speeches[spokenAt.push(performance.now()) - 1] ?? '';
  const whole = await millisecondsFor(() => hold(TURNS, speak));
  if (spokenAt.length !== TURNS) throw new Error(`${spokenAt.length} turns were taken.`);

  const from = (turn: number) =>
    ((spokenAt[turn + STRETCH] ?? NaN) - (spokenAt[turn] ?? NaN)) / STRETCH;
  return { all: whole / TURNS, first: from(0), last: from(TURNS - STRETCH - 1) };
}
