import { seatHeldBy } from '@council/engine/view';
import { Pane } from '@/ui/section';
import { useRoom } from '../use-room';

export function Presence() {
  const { state, present } = useRoom();
  const roleOf = (personId: string) => {
    if (personId === state.moderatorId) return 'moderator';
    if (personId === state.deciderId) return 'decider';
    return seatHeldBy(state, personId) ? undefined : 'observer';
  };
  return (
    <Pane title={`In the room (${present.length})`}>
      <ul className="space-y-1">
        {present.map(({ id, name, guest }) => (
          <li key={id} className="flex items-center gap-2">
            <span aria-hidden className="mx-[3px] size-1.5 shrink-0 rounded-full bg-good" />
            <span dir="auto" className="truncate">
              {name}
            </span>{' '}
            <span className="shrink-0 text-xs text-soft">
              {[roleOf(id), guest && 'guest'].filter(Boolean).join(', ')}
            </span>
          </li>
        ))}
      </ul>
    </Pane>
  );
}
