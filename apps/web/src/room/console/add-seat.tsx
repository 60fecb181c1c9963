import {
  councilSeats,
  goesByStages,
  LIMITS,
  seatHeldBy,
  seatName,
  type Seat,
} from '@council/engine/view';
import { IconArmchair, IconPlus, IconUserPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { ModelPicker } from '@/session/model-picker';
import { Choices } from '@/ui/choices';
import { Input, Textarea } from '@/ui/fields';
import { Notice } from '@/ui/notice';
import { CommandDialog } from '../command-dialog';
import { useRoom, type Room } from '../use-room';
import type { Closable, Offered } from './control';
import { ControlButton, Controls } from './controls';
import { PickOne } from './pick-one';

export const hasRoomForASeat = ({ state }: Room): boolean =>
  councilSeats(state).length < LIMITS.seats;

export function addSeat(room: Room): Offered {
  const { workspaceId } = room;
  if (!room.may('seat.add') || !hasRoomForASeat(room) || !workspaceId) return false;
  return {
    label: 'Add a seat',
    icon: IconArmchair,
    does: (props) => <NewSeat {...props} workspaceId={workspaceId} />,
  };
}

export const fillSeat = ({ may }: Room, seat: Seat): Offered =>
  may('seat.give') &&
  seat.holder.kind === 'vacant' && {
    label: 'Seat someone',
    icon: IconUserPlus,
    does: (props) => <FillSeat {...props} seat={seat} />,
  };

/** Nothing, for anyone who cannot add one now. */
export function AddSeatButton() {
  const control = addSeat(useRoom());
  if (!control) return null;
  return (
    <Controls of={[control]}>
      <ControlButton control={control} small>
        <IconPlus aria-hidden /> {control.label}
      </ControlButton>
    </Controls>
  );
}

/** A choice among those in the room who could take a seat. The chair and the checker can be held beside another. */
function useSeating(seat?: Seat) {
  const { state, present } = useRoom();
  const [personId, setPersonId] = useState('');
  const people = present
    .filter(({ id }) => (seat && seat.role !== 'seat') || !seatHeldBy(state, id))
    .map(({ id, name, guest }) => ({ id, label: guest ? `${name} (guest)` : name }));
  const isChosen = people.some(({ id }) => id === personId);
  return {
    command: isChosen ? ({ type: 'seat.give', personId, seatId: seat?.id } as const) : undefined,
    field:
      people.length > 0 ? (
        <PickOne label="Person" choices={people} value={personId} onChange={setPersonId} />
      ) : (
        <Notice>
          Everyone in the room has a seat. Share the guest link to bring in someone else.
        </Notice>
      ),
  };
}

function FillSeat({ seat, onClose }: Closable & { seat: Seat }) {
  const { state } = useRoom();
  const { command, field } = useSeating(seat);
  return (
    <CommandDialog
      title={`Seat someone as ${seatName(state, seat.id)}`}
      command={command}
      action="Give the seat"
      onClose={onClose}
    >
      {field}
    </CommandDialog>
  );
}

const HOLDERS = [
  { value: 'ai', label: 'An AI seat' },
  { value: 'person', label: 'A person' },
] as const;

const OFFLINE = 'offline';

function NewSeat({ workspaceId, onClose }: Closable & { workspaceId: string }) {
  const { state } = useRoom();
  // Where rules decide, a model has nothing to do in a seat of its own.
  const peopleOnly = state.rules?.decides;
  const [holder, setHolder] = useState<(typeof HOLDERS)[number]['value']>(
    peopleOnly ? 'person' : 'ai',
  );
  const [name, setName] = useState('');
  const [charter, setCharter] = useState('');
  // One that the session already uses, so that no new provider sees the text unless it is chosen.
  const [inUse] = state.seats.flatMap(({ holder }) =>
    holder.kind === 'model' ? [holder.model] : [],
  );
  const [model, setModel] = useState<string>(inUse ?? OFFLINE);
  const seating = useSeating();

  return (
    <CommandDialog
      title="Add a seat"
      description={
        goesByStages(state) || peopleOnly ? undefined : 'It joins the end of the speaking order.'
      }
      command={
        holder === 'person'
          ? seating.command
          : { type: 'seat.add', name, charter, model: model === OFFLINE ? undefined : model }
      }
      action="Add the seat"
      onClose={onClose}
    >
      {!peopleOnly && (
        <Choices
          legend="Held by"
          choices={HOLDERS}
          value={holder}
          onChange={setHolder}
          className="grid grid-cols-2 gap-2"
        />
      )}
      {holder === 'person' ? (
        seating.field
      ) : (
        <>
          <Input
            label="Name"
            name="name"
            autoComplete="off"
            placeholder="Legal"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <Textarea
            label="Charter"
            name="charter"
            optional
            rows={2}
            placeholder="What this seat looks out for"
            value={charter}
            onChange={(event) => setCharter(event.target.value)}
          />
          <ModelPicker
            workspaceId={workspaceId}
            label="Model"
            field="model"
            hint="Its provider is sent the brief and the discussion."
            otherwise={{ [OFFLINE]: 'None: an offline seat' }}
            value={model}
            onChange={setModel}
          />
        </>
      )}
    </CommandDialog>
  );
}
