import { answersIn, anyoneAnswered, lastStage, pointsMade, turnsIn } from '../session/queries';
import type { Point } from '../session/sections';
import { textsOf } from '../session/sections';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';

/** Words of a seat's that a grounding check found no support for. */
export interface Flag extends Point {
  id: string;
}

export interface Grounding {
  /** False when the last check that was due failed, or was not held. */
  checked: boolean;
  flags: Flag[];
}

export const flagsIn = (turns: readonly Turn[]): Flag[] =>
  pointsMade(turns, 'flags').map(({ id, point }) => ({ ...point, id }));

/** Every flag on one turn, from any check. */
export const flagsOn = (state: SessionState, turnId: string): Flag[] =>
  flagsIn(state.turns.filter(({ role }) => role === 'checker')).filter(({ on }) => on === turnId);

/** What the check that followed a stage made of it. */
export function groundingOf(state: SessionState, stageName: string): Grounding {
  const stage = lastStage(state, stageName);
  const next = stage && state.stages[state.stages.indexOf(stage) + 1];
  const checks = turnsIn(state, next).filter(
    ({ role, status }) => role === 'checker' && status === 'answered',
  );
  return { checked: checks.length > 0, flags: flagsIn(checks) };
}

/** The last check's flags, and those of the first on words that their seat has not since dropped. */
export function standingFlags(state: SessionState): Grounding {
  const rounds = state.stages.filter(({ role }) => role === 'seat');
  const first = groundingOf(state, rounds[0]?.name ?? '');
  const last = rounds.at(-1);
  if (!last || last.sealed) return first;

  const { checked, flags } = groundingOf(state, last.name);
  const revisions = answersIn(state, 'revise');
  const kept = first.flags.filter(({ seatId, text = '' }) => {
    const revision = revisions.find((turn) => turn.seatId === seatId);
    const isRepeated = flags.some((flag) => flag.seatId === seatId && flag.text === text);
    return !isRepeated && (!revision || textsOf(revision).some((one) => one.includes(text)));
  });
  return { checked, flags: [...kept, ...flags] };
}

/** Nothing before there is anything to check, or in another protocol. A quick Challenge is "not checked". */
export function groundingOnRecord(state: SessionState): Grounding | undefined {
  const isDue = (state.roundsCompleted > 0 && anyoneAnswered(state)) || state.conclusion;
  return state.protocol === 'challenge' && isDue ? standingFlags(state) : undefined;
}

/** It never says "verified": a check can only fail to find something. */
export function describeGrounding(
  { checked, flags }: { checked: boolean; flags: readonly Point[] },
  nameOf: (seatId: string) => string,
): string {
  const listed = flags.map(({ seatId = '', text }) => `${nameOf(seatId)}, “${text}”`).join('; ');
  if (checked) return listed || 'none flagged';
  return listed ? `not checked; flagged earlier: ${listed}` : 'not checked';
}
