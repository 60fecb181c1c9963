import { seatHeldBy, seatName, seatToReturn, type Person } from '@council/engine/view';
import { IconArmchair, IconArrowBackUp, IconUserX } from '@tabler/icons-react';
import { useRoom, type Room } from '../use-room';
import { hasRoomForASeat } from './add-seat';
import { confirmed, type Offered } from './control';
import { RowMenu } from './controls';

export const giveSeat = (room: Room, { id: personId }: Person): Offered =>
  room.may('seat.give') &&
  hasRoomForASeat(room) &&
  !seatHeldBy(room.state, personId) && {
    label: 'Give a seat',
    icon: IconArmchair,
    does: { type: 'seat.give', personId },
  };

/** For a guest who lost their personal link, and has joined again under the same name. */
export function returnSeat({ state, may }: Room, person: Person): Offered {
  const seat = may('seat.return') && seatToReturn(state, person);
  if (!seat) return false;
  const question = {
    title: `Is this the ${person.name} who joined before?`,
    description: `They get the seat ${seatName(state, seat.id)} back, with its opening, position and vote. The device that held it only observes from then on, and the record notes the change.`,
    action: 'Give the seat back',
  };
  return {
    label: 'Give their seat back',
    icon: IconArrowBackUp,
    does: confirmed({ type: 'seat.return', seatId: seat.id, personId: person.id }, question),
  };
}

export function removePerson({ state, may }: Room, { id: personId, name }: Person): Offered {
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

export function PersonMenu({ person }: { person: Person }) {
  const room = useRoom();
  return (
    <RowMenu
      label={`Manage ${person.name}`}
      groups={[[returnSeat(room, person), giveSeat(room, person)], [removePerson(room, person)]]}
    />
  );
}
