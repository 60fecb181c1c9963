import {
  describeAct,
  describeWithdrawal,
  DIRECTIONS,
  isRoutine,
  leadingTurnsIn,
  optionLabel,
  ruleCards,
  seatName,
  timelineOf,
  whyUnanswered,
  type Entry,
  type SessionState,
  type Stage,
} from '@council/engine/view';
import { useRoom } from './use-room';

type News = Extract<Entry, { kind: 'act' | 'turn' | 'remark' }>;

function isNews(entry: Entry): entry is News {
  if (entry.kind === 'act') return !isRoutine(entry.act);
  if (entry.kind === 'turn') return entry.turn.status !== 'open' && entry.turn.role === 'seat';
  return entry.kind === 'remark';
}

function announcement(state: SessionState, entry: News): string {
  if (entry.kind === 'act') return describeAct(state, entry.act);
  const { seatId, position, withdraws } = entry.kind === 'turn' ? entry.turn : entry.remark;
  const name = seatName(state, seatId);
  if (withdraws) return `${name}: ${describeWithdrawal(state, withdraws)}.`;
  if (position) return `${name}: backs ${optionLabel(state, position.optionId)}.`;
  if (entry.kind === 'remark') return `${name}: added a remark.`;
  return `${name}: ${whyUnanswered(entry.turn) ?? 'has spoken'}.`;
}

/** The seats of a stage finish in any order. No line changes at the reveal, or it would be read again. */
function newsOf(state: SessionState, stage: Stage) {
  const { seq, title, sealed, closedAt } = stage;
  const finished = [...leadingTurnsIn(state, stage).values()].filter(
    ({ status }) => status !== 'open',
  );
  return [
    { key: `opened:${seq}`, text: `New phase: ${title}.` },
    ...finished.map((turn) => ({
      key: turn.id,
      text: `${seatName(state, turn.seatId)}: ${whyUnanswered(turn) ?? 'has answered'}.`,
    })),
    ...(sealed && closedAt ? [{ key: `closed:${seq}`, text: 'The answers are revealed.' }] : []),
  ];
}

function ruleNews(state: SessionState) {
  const direction = state.rules?.direction;
  return [
    ...ruleCards(state).map(({ seatId, name, verdict, recheckedAt }) => ({
      key: `check:${seatId}:${recheckedAt}`,
      text: `${name}: ${verdict}.`,
    })),
    ...(direction ? [{ key: direction, text: `Direction: ${DIRECTIONS[direction].name}.` }] : []),
  ];
}

const NEWS = 3;

/** Tells a screen reader of each finished turn, remark and act. Streaming tokens would drown it. */
export function Announcer() {
  const { state } = useRoom();
  const news = timelineOf(state)
    .filter(isNews)
    .slice(-NEWS)
    .map((entry) => ({ key: entry.key, text: announcement(state, entry) }));
  // One stage closes as the next opens.
  const stages = state.stages.slice(-2).flatMap((stage) => newsOf(state, stage));
  // Only what is added to a live region is read, and a turn can finish after a later remark.
  return (
    <div aria-live="polite" className="sr-only">
      {[...news, ...stages, ...ruleNews(state)].map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
