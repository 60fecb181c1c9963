import { seatHeldBy, type Person } from '@council/engine/view';
import { IconArmchair, IconUserX } from '@tabler/icons-react';
import { useRoom } from '../use-room';
import { hasRoomForASeat } from './add-seat';
import { confirmed, type Offered, type Room } from './control';
import { RowMenu } from './controls';

type Named = Pick<Person, 'id' | 'name'>;

const giveSeat = (room: Room, { id: personId }: Named): Offered =>
  room.may('seat.give') &&
  hasRoomForASeat(room) &&
  !seatHeldBy(room.state, personId) && {
    label: 'Give a seat',
    icon: IconArmchair,
    does: { type: 'seat.give', personId },
  };

export function removePerson({ state, may }: Room, { id: personId, name }: Named): Offered {
  const question = {
    title: `Remove ${name} from the session?`,
    description:
      'They lose the room at once, with any seat. What they have said stays, and you can let them back in.',
    action: 'Remove from the session',
    danger: true,
  };
  return (
    may('person.remove') &&
    personId !== state.moderatorId &&
    personId !== state.deciderId && {
      label: question.action,
      icon: IconUserX,
      danger: true,
      does: confirmed({ type: 'person.remove', personId }, question),
    }
  );
}

export function PersonMenu({ person }: { person: Named }) {
  const room = useRoom();
  return (
    <RowMenu
      label={`Manage ${person.name}`}
      groups={[[giveSeat(room, person)], [removePerson(room, person)]]}
    />
  );
}
