import {
  anyoneAnswered,
  floorTurn,
  LIMITS,
  roundsWithOneMore,
  roster,
  upNext,
} from '@council/engine/view';
import {
  IconFlag,
  IconHandClick,
  IconLock,
  IconLockOpen,
  IconPlayerPause,
  IconPlayerPlay,
  IconPlayerSkipForward,
  IconPlayerStop,
  IconPlayerTrackNext,
  IconRepeat,
  IconSpeakerphone,
} from '@tabler/icons-react';
import { useState } from 'react';
import { Textarea } from '@/ui/fields';
import { CommandDialog } from '../command-dialog';
import { confirmed, type Closable, type Offered, type Room } from './control';

/** It stays, greyed, while the floor is paused, so that no other control slides under the pointer. */
export const pause = ({ state, may }: Room): Offered =>
  may('floor.pause') && {
    label: 'Pause',
    icon: IconPlayerPause,
    shortcut: 'P',
    unless: state.pause && 'The floor is paused',
    does: { type: 'floor.pause' },
  };

/** At the last call, going on would only conclude. */
export const resume = ({ state: { pause }, may }: Room): Offered =>
  may('floor.resume') &&
  pause &&
  pause.reason !== 'last-call' && {
    label: pause.reason === 'moderator' ? 'Resume' : 'Go on',
    icon: IconPlayerPlay,
    shortcut: 'P',
    does: { type: 'floor.resume' },
  };

/** Ends the turn in progress or, between turns, skips the one that is next. */
export function skip({ state, may, moderating }: Room): Offered {
  const look = { label: 'Skip', icon: IconPlayerSkipForward, shortcut: 'S' } as const;
  const turn = floorTurn(state);
  if (turn?.holder.kind === 'model' && !turn.held) {
    const does = { type: 'turn.stop', turnId: turn.id } as const;
    return may(does.type) && { ...look, label: 'Stop', icon: IconPlayerStop, does };
  }
  if (turn) return moderating && { ...look, does: { type: 'turn.skip', turnId: turn.id } };

  const seatId = upNext(state) ?? '';
  const skipped = state.skipping.includes(seatId) ? 'The next seat is being skipped' : undefined;
  return (
    may('seat.skip') && {
      ...look,
      label: 'Skip next',
      unless: seatId ? skipped : 'Nobody is next yet',
      does: { type: 'seat.skip', seatId },
    }
  );
}

/** Whether the floor has stopped to ask if the discussion is over. */
export const isAskedToConclude = ({ state: { pause } }: Room): boolean =>
  pause?.reason === 'condition-met' || pause?.reason === 'last-call';

export function conclude(room: Room): Offered {
  const command = { type: 'floor.conclude' } as const;
  const question = {
    title: 'End the discussion?',
    description:
      'A turn in progress is stopped, and the chair writes the conclusion. Until the vote opens, you can still add a round.',
    action: 'Conclude',
  };
  return (
    room.may(command.type) && {
      label: 'Conclude',
      icon: IconFlag,
      shortcut: 'E',
      unless: anyoneAnswered(room.state) ? undefined : 'No seat has answered yet',
      does: isAskedToConclude(room) ? command : confirmed(command, question),
    }
  );
}

export function addRound({ state, may }: Room): Offered {
  const command = { type: 'round.add' } as const;
  const reopens = state.termination !== undefined;
  const rounds = roundsWithOneMore(state);
  const question = {
    title: 'Reopen the discussion?',
    description: `The discussion goes on to the end of round ${rounds}, and the conclusion is then written anew.`,
    action: 'Add a round',
  };
  return (
    may(command.type) &&
    rounds <= LIMITS.rounds && {
      label: 'Add a round',
      icon: IconRepeat,
      shortcut: 'R',
      does: reopens ? confirmed(command, question) : command,
    }
  );
}

/** Nobody makes remarks during the vote, so there is then no floor to close. */
export const closeFloor = ({ state: { floorClosed, phase }, may }: Room): Offered =>
  may('floor.close') &&
  phase !== 'voting' && {
    label: floorClosed ? 'Open the floor to remarks' : 'Close the floor to remarks',
    icon: floorClosed ? IconLockOpen : IconLock,
    shortcut: 'F',
    does: { type: 'floor.close', closed: !floorClosed },
  };

export function setPace({ state, may }: Room): Offered {
  const flows = state.meeting.pace === 'flow';
  return (
    may('pace.set') &&
    roster(state).some(({ holder }) => holder.kind === 'model') && {
      label: flows ? 'Have AI turns wait for a go-ahead' : 'Let AI turns follow one another',
      icon: flows ? IconHandClick : IconPlayerTrackNext,
      does: { type: 'pace.set', pace: flows ? 'go-ahead' : 'flow' },
    }
  );
}

export const interject = ({ may }: Room): Offered =>
  may('floor.interject') && {
    label: 'Interject',
    icon: IconSpeakerphone,
    shortcut: 'I',
    does: (props) => <Interjection {...props} />,
  };

function Interjection({ onClose }: Closable) {
  const [speech, setSpeech] = useState('');
  return (
    <CommandDialog
      title="Interject"
      description="Your words go into the transcript as the moderator’s. Whoever has the floor keeps it."
      command={{ type: 'floor.interject', speech }}
      action="Interject"
      onClose={onClose}
    >
      <Textarea
        label="Your words"
        name="speech"
        value={speech}
        onChange={(event) => setSpeech(event.target.value)}
      />
    </CommandDialog>
  );
}
