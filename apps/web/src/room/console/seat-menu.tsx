import { councilSeats, goesByStages, isHeldBy, seatName, type Seat } from '@council/engine/view';
import {
  IconArmchairOff,
  IconArrowDown,
  IconArrowUp,
  IconMicrophone,
  IconMicrophoneOff,
  IconPlayerSkipForward,
  IconReplace,
} from '@tabler/icons-react';
import { useRoom, type Room } from '../use-room';
import { fillSeat } from './add-seat';
import { callOnSeat, canBeCalled, overrule } from './call-on';
import { confirmed, type Offered } from './control';
import { RowMenu } from './controls';
import { ModelDialog } from './model-dialog';
import { endTurn, extendTurns, speaking } from './open-turns';
import { removePerson, returnSeat } from './person-menu';

/** What the moderator can do with a seat now. Nothing, for anyone else. */
export function SeatMenu({ seat }: { seat: Seat }) {
  const room = useRoom();
  const { state } = room;
  const { role } = seat;
  const person = state.people.find(({ id }) => isHeldBy(seat, id));
  return (
    <RowMenu
      label={`Manage the seat ${seatName(state, seat.id)}`}
      groups={[
        [callOnSeat(room, seat), ...forItsTurn(room, seat), role === 'moderator' && overrule(room)],
        [move(room, seat, -1), move(room, seat, 1)],
        [
          fillSeat(room, seat),
          person && returnSeat(room, person),
          mute(room, seat),
          replaceModel(room, seat),
        ],
        [removeSeat(room, seat), person && removePerson(room, person)],
      ]}
    />
  );
}

function forItsTurn(room: Room, { id: seatId }: Seat): Offered[] {
  const { state, may, moderating } = room;
  const turn = speaking(state).find((one) => one.seatId === seatId);
  if (turn) {
    const [end, minute] = [endTurn(turn), extendTurns(room, [turn])];
    return [
      moderating && { ...end, label: `${end.label} this turn` },
      minute && { ...minute, shortcut: undefined },
    ];
  }
  return [
    may('seat.skip') &&
      canBeCalled(state, seatId) &&
      !state.skipping.includes(seatId) && {
        label: 'Skip the next turn',
        icon: IconPlayerSkipForward,
        does: { type: 'seat.skip', seatId },
      },
  ];
}

function move({ state, may }: Room, { id: seatId, role }: Seat, by: -1 | 1): Offered {
  const order = councilSeats(state);
  const to = order.findIndex(({ id }) => id === seatId) + by;
  return (
    may('seat.move') &&
    role === 'seat' &&
    !goesByStages(state) &&
    order[to] && {
      label: by < 0 ? 'Move up' : 'Move down',
      icon: by < 0 ? IconArrowUp : IconArrowDown,
      does: { type: 'seat.move', seatId, to },
    }
  );
}

const isDispensable = (role: Seat['role']) => role !== 'chair' && role !== 'rules';

function mute({ may }: Room, { id: seatId, role, holder, muted }: Seat): Offered {
  const muting = role === 'moderator' ? 'Mute, and direct the turns yourself' : 'Mute';
  return (
    may('seat.mute') &&
    isDispensable(role) &&
    (muted || holder.kind !== 'vacant') && {
      label: muted ? 'Unmute' : muting,
      icon: muted ? IconMicrophone : IconMicrophoneOff,
      does: { type: 'seat.mute', seatId, muted: !muted },
    }
  );
}

function replaceModel({ may, workspaceId }: Room, { id: seatId, role, holder }: Seat): Offered {
  const isAi = holder.kind === 'model' || (holder.kind === 'offline' && role !== 'rules');
  if (!may('seat.replace') || !isAi || !workspaceId) return false;
  return {
    label: holder.kind === 'model' ? 'Replace the model' : 'Give it a model',
    icon: IconReplace,
    does: (props) => (
      <ModelDialog
        {...props}
        workspaceId={workspaceId}
        seatId={seatId}
        action="Use this model"
        commandFor={(model) => ({ type: 'seat.replace', seatId, model })}
      />
    ),
  };
}

function removeSeat({ state, may }: Room, { id: seatId, role, holder }: Seat): Offered {
  const stays = holder.kind === 'person' ? ' Its holder stays, as an observer.' : '';
  const question = {
    title: `Remove the seat ${seatName(state, seatId)}?`,
    description: `It gets no more turns, and what it has said stays on the record.${stays}`,
    action: 'Remove the seat',
    danger: true,
  };
  return (
    may('seat.remove') &&
    isDispensable(role) && {
      label: question.action,
      icon: IconArmchairOff,
      danger: true,
      does: confirmed({ type: 'seat.remove', seatId }, question),
    }
  );
}
