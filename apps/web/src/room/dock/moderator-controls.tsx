import {
  anyoneAnswered,
  isHeldBy,
  MIN_SEATS,
  openTurns,
  roster,
  roundsRemain,
  seatName,
  type Vote,
} from '@council/engine/view';
import {
  IconPlayerPause,
  IconPlayerPlay,
  IconPlayerSkipForward,
  IconPlayerStop,
} from '@tabler/icons-react';
import { CommandButton } from '../command-button';
import { EndingButton } from '../ending-button';
import { useRoom } from '../use-room';
import { CallOn } from './call-on';
import { yetToVote } from './what-now';

export function ModeratorControls() {
  const { state } = useRoom();
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-1.5 *:grow">
      <legend className="sr-only">Moderator’s controls</legend>
      <TurnControls />
      {state.stage === 'deliberating' && <FloorControls />}
      <EndingButton type="session.close" />
      {state.stage === 'lobby' && (
        <CommandButton
          tone="primary"
          disabled={roster(state).length < MIN_SEATS}
          command={{ type: 'session.start' }}
        >
          <IconPlayerPlay /> Start
        </CommandButton>
      )}
      {state.stage === 'voting' && state.vote && <CloseVote vote={state.vote} />}
    </fieldset>
  );
}

function TurnControls() {
  const { state, person } = useRoom();
  const turn = openTurns(state).find(({ sealed }) => !sealed);
  if (!turn || isHeldBy(turn, person.id)) return null;
  const { id: turnId } = turn;
  return turn.holder.kind === 'model' ? (
    <CommandButton key={turnId} command={{ type: 'turn.stop', turnId }}>
      <IconPlayerStop /> Stop
    </CommandButton>
  ) : (
    <CommandButton key={turnId} command={{ type: 'turn.skip', turnId }}>
      <IconPlayerSkipForward /> Skip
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
      {roundsRemain(state) && <CallOn primary={!pause && openTurns(state).length === 0} />}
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
