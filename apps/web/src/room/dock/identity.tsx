import { PersonalLinkButton } from '../lobby';
import { rolesOf } from '../roles';
import { useRoom } from '../use-room';

export function Identity({ className }: { className?: string }) {
  const { state, person } = useRoom();
  return (
    <div className={className}>
      <span dir="auto" className="block truncate font-medium">
        {person.name}
      </span>
      <span className="block text-xs text-soft first-letter:uppercase">
        {rolesOf(state, person) || 'In a seat'}
      </span>
      <div className="mt-1 -ml-2 empty:hidden">
        <PersonalLinkButton />
      </div>
    </div>
  );
}
