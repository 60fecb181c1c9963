import { personName } from '@council/engine/view';
import { Pane } from '@/ui/section';
import { CommandButton } from '../command-button';
import { PersonMenu } from '../console/person-menu';
import { TakeOverAside } from '../console/take-over';
import { rolesOf } from '../roles';
import { useRoom } from '../use-room';

export function Presence() {
  const { state, present } = useRoom();
  return (
    <>
      <Pane title={`In the room (${present.length})`}>
        <ul className="-mt-1">
          {present.map((person) => (
            <li key={person.id} className="flex min-h-7 items-center gap-2">
              <span aria-hidden className="mx-[3px] size-1.5 shrink-0 rounded-full bg-good" />
              <span dir="auto" className="truncate">
                {person.name}
              </span>{' '}
              <span className="mr-auto shrink-0 text-xs text-soft">{rolesOf(state, person)}</span>
              <PersonMenu person={person} />
            </li>
          ))}
        </ul>
        <TakeOverAside />
      </Pane>
      <Removed />
    </>
  );
}

function Removed() {
  const { state, may } = useRoom();
  if (!may('person.admit') || state.removed.length === 0) return null;
  return (
    <Pane title="Removed">
      <ul className="space-y-1">
        {state.removed.map((personId) => (
          <li key={personId} className="flex items-center justify-between gap-2">
            <span dir="auto" className="truncate">
              {personName(state, personId)}
            </span>
            <CommandButton small command={{ type: 'person.admit', personId }}>
              Let back in
            </CommandButton>
          </li>
        ))}
      </ul>
    </Pane>
  );
}
