import type { Act } from '../session/act';
import { Memo } from '../session/memo';
import { isAside, isContribution, isOpening } from '../session/queries';
import type { SessionState, Stage } from '../session/state';
import { OPENING_ROUND, type Remark, type Turn } from '../session/turn';

export type Entry = { key: string; seq: number } & (
  | { kind: 'round'; round: number }
  /** Its turns are not entries of their own: `turnsIn` gives them. */
  | { kind: 'stage'; stage: Stage }
  | { kind: 'turn'; turn: Turn }
  | { kind: 'remark'; remark: Remark }
  | { kind: 'act'; act: Act }
);

/** The chair's answer is shown as the conclusion, a ballot with the vote, and a check in the lobby. */
function isShown(turn: Turn): boolean {
  if (turn.stage !== undefined) return false;
  if (turn.role === 'chair') return turn.status !== 'answered';
  return turn.role === 'moderator' || isContribution(turn);
}

/**
 * An opening stands where it was revealed. A model answers what it had heard when it was asked, but a
 * person also whatever was remarked while they had the floor.
 */
function placeOf(turn: Turn): number {
  if (turn.holder.kind !== 'person' && !isOpening(turn)) return turn.seq;
  return turn.heardAt ?? (turn.status === 'open' ? Number.MAX_SAFE_INTEGER : turn.seq);
}

const timelines = new Memo<readonly Entry[]>();

/** The session as the room saw it unfold. It is built once for a state, however many views ask. */
export const timelineOf = (state: SessionState): readonly Entry[] =>
  timelines.of(state, [], () => entriesIn(state));

function entriesIn(state: SessionState): Entry[] {
  const turns = state.turns.filter(isShown);
  const starts = new Map(
    turns
      .toReversed()
      .flatMap((turn) => (turn.round && !isAside(turn) ? [[turn.round, turn.seq] as const] : [])),
  );
  const reveal = state.acts.find(({ type }) => type === 'openings.revealed');
  if (reveal) starts.set(OPENING_ROUND, reveal.seq);

  // The sort is stable, so what shares a seq keeps this order.
  const entries: Entry[] = [
    ...[...starts].map(
      ([round, seq]) => ({ kind: 'round', key: `round:${round}`, seq, round }) as const,
    ),
    ...state.stages.map(
      (stage) => ({ kind: 'stage', key: `stage:${stage.seq}`, seq: stage.seq, stage }) as const,
    ),
    ...state.acts.map(
      (act) => ({ kind: 'act', key: `act:${act.seq}`, seq: act.seq, act }) as const,
    ),
    ...turns.map((turn) => ({ kind: 'turn', key: turn.id, seq: placeOf(turn), turn }) as const),
    ...state.remarks.map(
      (remark) => ({ kind: 'remark', key: remark.id, seq: remark.heardAt, remark }) as const,
    ),
  ];
  return entries.sort((a, b) => a.seq - b.seq);
}
