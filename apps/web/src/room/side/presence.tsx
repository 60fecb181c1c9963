import { Pane } from '@/ui/section';
import { rolesOf } from '../roles';
import { useRoom } from '../use-room';

export function Presence() {
  const { state, present } = useRoom();
  return (
    <Pane title={`In the room (${present.length})`}>
      <ul className="space-y-1.5">
        {present.map((person) => (
          <li key={person.id} className="flex items-center gap-2">
            <span aria-hidden className="mx-[3px] size-1.5 shrink-0 rounded-full bg-good" />
            <span dir="auto" className="truncate">
              {person.name}
            </span>{' '}
            <span className="shrink-0 text-xs text-soft">{rolesOf(state, person)}</span>
          </li>
        ))}
      </ul>
    </Pane>
  );
}
