import {
  aiModerator,
  callsAreAsides,
  floorTurn,
  isAiDirected,
  mayHearAsides,
  roster,
  roundsRemain,
  seatName,
  speakers,
  type Seat,
  type SessionState,
} from '@council/engine/view';
import { IconArrowsExchange, IconHandFinger } from '@tabler/icons-react';
import { useState } from 'react';
import { SeatMark } from '@/session/seat-mark';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Textarea } from '@/ui/fields';
import { Form } from '@/ui/form';
import { CommandDialog } from '../command-dialog';
import { useCommand } from '../use-command';
import { useRoom, type Room } from '../use-room';
import type { Closable, Offered } from './control';
import { awaitsAChoice } from './floor';
import { HandBadge } from './hand-badge';

export const canBeCalled = (state: SessionState, seatId: string): boolean =>
  !whyNobody(state) && speakers(state).some(({ id }) => id === seatId);

function whyNobody(state: SessionState): string | undefined {
  if (awaitsAChoice(state)) return 'The phase is waiting for your choice';
  if (!roundsRemain(state) && !callsAreAsides(state)) return 'The last round is over';
  return speakers(state).length === 0 ? 'No seat can speak' : undefined;
}

function whenItSpeaks(state: SessionState): string {
  const isAside = callsAreAsides(state);
  if (isAside && !mayHearAsides(state)) return 'The seat speaks once the sealed answers are out.';
  if (state.pause?.reason === 'moderator') return 'The seat speaks when you resume.';
  return isAside
    ? 'The seat says a few words to the room, as soon as it and the floor are free.'
    : 'The seat speaks as soon as the floor is free.';
}

export const callOn = ({ state, may }: Room): Offered =>
  may('floor.call') &&
  roster(state).length > 0 && {
    label: 'Call on',
    icon: IconHandFinger,
    shortcut: 'C',
    unless: whyNobody(state),
    does: (props) => (
      <PickSeat
        {...props}
        type="floor.call"
        title="Call on a seat"
        description={whenItSpeaks(state)}
      />
    ),
  };

export function overrule({ state, may }: Room): Offered {
  if (!may('floor.overrule') || !aiModerator(state)) return false;
  const turn = floorTurn(state);
  const cut = turn && isAiDirected(turn) ? `${seatName(state, turn.seatId)} is cut short. ` : '';
  const title = 'Overrule the AI moderator';
  return {
    label: title,
    icon: IconArrowsExchange,
    shortcut: 'O',
    unless: whyNobody(state),
    does: (props) => (
      <PickSeat
        {...props}
        type="floor.overrule"
        title={title}
        description={`${cut}The seat that you pick speaks next. To direct every turn yourself, mute the AI moderator in the Seats list.`}
      />
    ),
  };
}

export const callOnSeat = ({ state, may }: Room, seat: Seat): Offered =>
  may('floor.call') &&
  canBeCalled(state, seat.id) && {
    label: 'Call on',
    icon: IconHandFinger,
    does: (props) => <PromptSeat {...props} seatId={seat.id} />,
  };

function usePrompt() {
  const [prompt, setPrompt] = useState('');
  const field = (
    <Textarea
      label="What to address"
      name="prompt"
      optional
      rows={2}
      value={prompt}
      onChange={(event) => setPrompt(event.target.value)}
    />
  );
  return { prompt, field };
}

function PromptSeat({ seatId, onClose }: Closable & { seatId: string }) {
  const { state } = useRoom();
  const { prompt, field } = usePrompt();
  return (
    <CommandDialog
      title={`Call on ${seatName(state, seatId)}`}
      description={whenItSpeaks(state)}
      command={{ type: 'floor.call', seatId, prompt }}
      action="Call on"
      onClose={onClose}
    >
      {field}
    </CommandDialog>
  );
}

interface PickSeatProps extends Closable {
  type: 'floor.call' | 'floor.overrule';
  title: string;
  description: string;
}

function PickSeat({ type, ...dialog }: PickSeatProps) {
  const { state } = useRoom();
  const { prompt, field } = usePrompt();
  const { send, pending, error } = useCommand(dialog.onClose);
  return (
    <Dialog {...dialog}>
      <Form error={error} className="space-y-4">
        {field}
        <div className="grid grid-cols-2 gap-2">
          {speakers(state).map(({ id: seatId, holder }) => (
            <Button key={seatId} disabled={pending} onClick={() => send({ type, seatId, prompt })}>
              <SeatMark kind={holder.kind} />{' '}
              <span className="flex-1 truncate text-left">{seatName(state, seatId)}</span>
              <HandBadge seatId={seatId} />
            </Button>
          ))}
        </div>
      </Form>
    </Dialog>
  );
}
