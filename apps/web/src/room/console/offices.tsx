import {
  AWAY_SECONDS,
  describeDuration,
  personName,
  plural,
  type Office,
} from '@council/engine/view';
import { IconSignature, IconUserShare } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTRPC } from '@/api/trpc';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/query-states';
import { CommandDialog } from '../command-dialog';
import { useRoom, type Room } from '../use-room';
import { isAway, useGraceLeft } from './absence';
import type { Closable, Offered } from './control';
import { PickOne } from './pick-one';

export function handOver({ may, moderating, workspaceId }: Room): Offered {
  if (!may('office.hand') || !moderating || !workspaceId) return false;
  return {
    label: 'Hand over as moderator',
    icon: IconUserShare,
    does: (props) => <Succession {...props} workspaceId={workspaceId} office="moderator" />,
  };
}

/** For the decider. For the moderator too, until the start, and after it if the decider is away. */
export function nameDecider(room: Room): Offered {
  const { state, person, may, moderating, workspaceId } = room;
  const outright = person.id === state.deciderId || (moderating && state.phase === 'lobby');
  const replacing = moderating && isAway(room, state.deciderId);
  if (!may('office.hand') || !(outright || replacing) || !workspaceId) return false;
  const Dialog = outright ? Succession : Replacement;
  return {
    label: 'Name another decider',
    icon: IconSignature,
    does: (props) => <Dialog {...props} workspaceId={workspaceId} office="decider" />,
  };
}

const WORDS: Record<Office, { title: string; description: string; action: string }> = {
  moderator: {
    title: 'Hand over as moderator',
    description:
      'They get the controls at once, and only they can hand them back. You keep any seat.',
    action: 'Hand over',
  },
  decider: {
    title: 'Name another decider',
    description: 'The decider signs the decision. The record notes the change.',
    action: 'Name as decider',
  },
};

interface SuccessionProps extends Closable {
  workspaceId: string;
  office: Office;
  /** Why it cannot be done yet. */
  hindrance?: ReactNode;
}

function Succession({ workspaceId, office, hindrance, onClose }: SuccessionProps) {
  const room = useRoom();
  const { state } = room;
  const members = useQuery(useTRPC().members.list.queryOptions({ workspaceId }));
  const [personId, setPersonId] = useState('');
  const holderId = office === 'moderator' ? state.moderatorId : state.deciderId;

  return (
    <CommandDialog
      {...WORDS[office]}
      command={personId && !hindrance ? { type: 'office.hand', office, personId } : undefined}
      onClose={onClose}
    >
      {hindrance && <Notice tone="warn">{hindrance}</Notice>}
      <Loaded query={members}>
        {(all) => {
          const choices = all
            .filter(({ id, can }) => can.convene && id !== holderId && !state.removed.includes(id))
            .map(({ id, name }) => ({
              id,
              label: isAway(room, id) ? `${name} (not in the room)` : name,
            }));
          return choices.length > 0 ? (
            <PickOne
              label={`New ${office}`}
              choices={choices}
              value={personId}
              onChange={setPersonId}
            />
          ) : (
            <Notice>
              The {office} must be an admin or a member, and this workspace has no other.
            </Notice>
          );
        }}
      </Loaded>
    </CommandDialog>
  );
}

function Replacement(props: SuccessionProps) {
  const { state } = useRoom();
  const left = useGraceLeft('decider') ?? 0;
  const hindrance =
    left > 0 &&
    `${personName(state, state.deciderId)} can be replaced after ${describeDuration(AWAY_SECONDS)} away, which is in ${plural(left, 'second')}.`;
  return <Succession {...props} hindrance={hindrance} />;
}
