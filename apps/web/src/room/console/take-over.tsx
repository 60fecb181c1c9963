import { hasGathered, personName } from '@council/engine/view';
import type { ReactNode } from 'react';
import { CommandButton } from '../command-button';
import { useRoom, type Room } from '../use-room';
import { isAway, useGraceLeft } from './absence';
import { ActionNotice } from './action-notice';

/** A lobby may be open for days before anyone gathers, and a signature needs no moderator. */
function needsModerator(room: Room): boolean {
  const { state } = room;
  if (state.phase !== 'lobby') return state.phase !== 'signing';
  return hasGathered(state, (personId) => !isAway(room, personId));
}

/** Across the room, when it cannot go on without a moderator. */
export function TakeOverNotice() {
  const room = useRoom();
  if (!needsModerator(room)) return null;
  return (
    <WhenReplaceable>
      <ActionNotice action={<TakeOverButton />}>
        {personName(room.state, room.state.moderatorId)}, the moderator, is away. You can moderate
        instead.
      </ActionNotice>
    </WhenReplaceable>
  );
}

/** The same offer while the decider signs, for whoever looks for it. */
export function TakeOverAside() {
  const room = useRoom();
  if (room.state.phase !== 'signing') return null;
  return (
    <WhenReplaceable>
      <p className="mt-2 flex items-center justify-between gap-2 text-xs text-soft">
        The moderator is not here. <TakeOverButton />
      </p>
    </WhenReplaceable>
  );
}

function WhenReplaceable({ children }: { children: ReactNode }) {
  const room = useRoom();
  const { moderatorId } = room.state;
  const couldModerate = room.may('office.take') && !room.person.guest && !room.moderating;
  if (!couldModerate || !isAway(room, moderatorId)) return null;
  return <AfterGrace key={moderatorId}>{children}</AfterGrace>;
}

function AfterGrace({ children }: { children: ReactNode }) {
  return useGraceLeft('moderator') === 0 && children;
}

function TakeOverButton() {
  const { state } = useRoom();
  const confirm = {
    title: 'Take over as moderator?',
    description: `You get the controls in place of ${personName(state, state.moderatorId)}, and the record says so.`,
  };
  return (
    <CommandButton small className="text-ink" command={{ type: 'office.take' }} confirm={confirm}>
      Take over
    </CommandButton>
  );
}
