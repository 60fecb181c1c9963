import {
  anyoneAnswered,
  MIN_SEATS,
  openTurns,
  roster,
  seatName,
  yetToVote,
  type Vote,
} from '@council/engine/view';
import {
  IconPlayerPause,
  IconPlayerPlay,
  IconPlayerSkipForward,
  IconPlayerStop,
} from '@tabler/icons-react';
import { Button } from '@/ui/button';
import { CommandButton } from '../command-button';
import { EndingButton } from '../ending-button';
import { useRoom } from '../use-room';
import { CallOn } from './call-on';

export function ModeratorControls() {
  const { state } = useRoom();
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-1.5 *:grow *:basis-1/4">
      <legend className="sr-only">Moderator’s controls</legend>
      <TurnControl />
      {state.phase === 'deliberating' && <FloorControls />}
      <EndingButton type="session.close" />
      {state.phase === 'lobby' && <Start />}
      {state.phase === 'voting' && state.vote && <CloseVote vote={state.vote} />}
    </fieldset>
  );
}

function Start() {
  const { state } = useRoom();
  const untaken = state.seats.filter(({ holder }) => holder.kind === 'vacant');
  const short = {
    title: 'Start with seats empty?',
    description: `Nobody has taken ${untaken.map(({ name }) => name).join(', ')}, and seats are fixed once you start.`,
  };
  return (
    <CommandButton
      tone="primary"
      disabled={roster(state).length < MIN_SEATS}
      confirm={untaken.length > 0 ? short : undefined}
      command={{ type: 'session.start' }}
    >
      <IconPlayerPlay /> Start
    </CommandButton>
  );
}

/** Keeps its place between turns, so that no other control slides under the pointer. */
function TurnControl() {
  const { state } = useRoom();
  const turn = openTurns(state).find(({ sealed }) => !sealed);
  const isModel = turn?.holder.kind === 'model';
  const label = isModel ? (
    <>
      <IconPlayerStop /> Stop
    </>
  ) : (
    <>
      <IconPlayerSkipForward /> Skip
    </>
  );
  if (!turn) return state.phase === 'deliberating' && <Button disabled>{label}</Button>;
  return (
    <CommandButton
      key={turn.id}
      command={{ type: isModel ? 'turn.stop' : 'turn.skip', turnId: turn.id }}
    >
      {label}
    </CommandButton>
  );
}

const CONCLUDING = {
  title: 'End the discussion?',
  description:
    'A turn in progress is stopped, and the chair writes the conclusion. The discussion cannot be reopened.',
};

function FloorControls() {
  const { state } = useRoom();
  const { pause } = state;
  const conditionMet = pause?.reason === 'condition-met';
  return (
    <>
      {pause ? (
        <CommandButton
          key="resume"
          tone={conditionMet ? 'plain' : 'primary'}
          command={{ type: 'floor.resume' }}
        >
          <IconPlayerPlay /> {pause.reason === 'moderator' ? 'Resume' : 'Go on'}
        </CommandButton>
      ) : (
        <CommandButton key="pause" command={{ type: 'floor.pause' }}>
          <IconPlayerPause /> Pause
        </CommandButton>
      )}
      <CallOn primary={!pause && openTurns(state).length === 0} />
      <CommandButton
        tone={conditionMet ? 'primary' : 'plain'}
        disabled={!anyoneAnswered(state)}
        confirm={conditionMet ? undefined : CONCLUDING}
        command={{ type: 'floor.conclude' }}
      >
        Conclude
      </CommandButton>
    </>
  );
}

function CloseVote({ vote }: { vote: Vote }) {
  const { state } = useRoom();
  const missing = yetToVote(vote).map((seatId) => seatName(state, seatId));
  const early = {
    title: 'Close the vote now?',
    description: `There is no ballot from ${missing.join(', ')}. The record will say so.`,
  };
  return (
    <CommandButton
      tone={missing.length > 0 ? 'plain' : 'primary'}
      confirm={missing.length > 0 ? early : undefined}
      command={{ type: 'vote.close', vote: vote.number }}
    >
      Close the vote
    </CommandButton>
  );
}
