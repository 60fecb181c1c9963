import {
  describeAct,
  isRoutine,
  optionLabel,
  seatName,
  timelineOf,
  whyUnanswered,
  type Entry,
  type SessionState,
} from '@council/engine/view';
import { useRoom } from './use-room';

function announcement(state: SessionState, entry: Entry): string | false {
  if (entry.kind === 'round') return false;
  if (entry.kind === 'stage') return `${entry.stage.title}.`;
  if (entry.kind === 'act') return !isRoutine(entry.act) && describeAct(state, entry.act);
  if (entry.kind === 'turn' && (entry.turn.status === 'open' || entry.turn.role !== 'seat'))
    return false;

  const { seatId, position } = entry.kind === 'turn' ? entry.turn : entry.remark;
  const said =
    entry.kind === 'turn' ? (whyUnanswered(entry.turn) ?? 'has spoken') : 'added a remark';
  const stance = position ? `backs ${optionLabel(state, position.optionId)}` : said;
  return `${seatName(state, seatId)}: ${stance}.`;
}

const NEWS = 3;

/** Tells a screen reader of each finished turn, remark and act. Streaming tokens would drown it. */
export function Announcer() {
  const { state } = useRoom();
  const news = timelineOf(state).flatMap((entry) => {
    const text = announcement(state, entry);
    return text ? [{ key: entry.key, text }] : [];
  });
  // Only what is added to a live region is read, and a turn can finish after a later remark.
  return (
    <div aria-live="polite" className="sr-only">
      {news.slice(-NEWS).map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
