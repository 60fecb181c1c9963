import type { Act } from '../session/act';
import { isContribution, isOpening } from '../session/queries';
import type { SessionState } from '../session/state';
import { OPENING_ROUND, type Remark, type Turn } from '../session/turn';

export type Entry = { key: string; seq: number } & (
  | { kind: 'round'; round: number }
  | { kind: 'turn'; turn: Turn }
  | { kind: 'remark'; remark: Remark }
  | { kind: 'act'; act: Act }
);

/** The chair's answer is shown as the conclusion, a ballot with the vote, and a check in the lobby. */
function isShown(turn: Turn): boolean {
  if (turn.role === 'chair') return turn.status !== 'answered';
  return turn.role === 'moderator' || isContribution(turn);
}

/** The session as the room saw it unfold: an opening stands where it was revealed, not filed. */
export function timelineOf(state: SessionState): Entry[] {
  const turns = state.turns.filter(isShown);
  const starts = new Map(
    turns.toReversed().flatMap((turn) => (turn.round ? [[turn.round, turn.seq] as const] : [])),
  );
  const reveal = state.acts.find(({ type }) => type === 'openings.revealed');
  if (reveal) starts.set(OPENING_ROUND, reveal.seq);

  // The sort is stable, so what shares a seq keeps this order.
  const entries: Entry[] = [
    ...[...starts].map(
      ([round, seq]) => ({ kind: 'round', key: `round:${round}`, seq, round }) as const,
    ),
    ...state.acts.map(
      (act) => ({ kind: 'act', key: `act:${act.seq}`, seq: act.seq, act }) as const,
    ),
    ...turns.map((turn) => {
      const seq = isOpening(turn) ? (turn.heardAt ?? turn.seq) : turn.seq;
      return { kind: 'turn', key: turn.id, seq, turn } as const;
    }),
    ...state.remarks.map(
      (remark) => ({ kind: 'remark', key: remark.id, seq: remark.heardAt, remark }) as const,
    ),
  ];
  return entries.sort((a, b) => a.seq - b.seq);
}
