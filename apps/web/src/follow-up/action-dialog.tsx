import { MISSING, participants, type CommandInput, type SessionState } from '@council/engine/view';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { daysFromToday } from '@/ui/dates';
import { Input, Select, Textarea } from '@/ui/fields';
import { FollowUpDialog } from './follow-up-dialog';
import type { Member } from './reader';

const DUE_IN_DAYS = 14;

interface ActionDialogProps {
  state: SessionState;
  member: Member;
  /** Of the action to reassign. With none, it adds one. */
  place?: number;
  onClose: () => void;
}

export function ActionDialog({ state, member, place, onClose }: ActionDialogProps) {
  const action = place === undefined ? undefined : state.actions[place];
  const [text, setText] = useState('');
  const [personId, setPersonId] = useState(action?.ownerId ?? member.person.id);
  const [due, setDue] = useState(action?.due ?? daysFromToday(DUE_IN_DAYS));

  const { workspaceId } = member;
  const { data: members = [] } = useQuery(useTRPC().members.list.queryOptions({ workspaceId }));
  const tookPart = participants(state).filter(
    ({ id, name }) => name !== MISSING || id === personId,
  );
  const owners = [member.person, ...members.filter(({ can }) => can.convene), ...tookPart];

  const command: CommandInput =
    place === undefined
      ? { type: 'action.add', text, personId, due }
      : { type: 'action.update', action: place, personId, due };
  return (
    <FollowUpDialog
      sessionId={state.id}
      title={action ? 'Change the owner or date' : 'Add an action'}
      description={action?.text}
      command={command}
      onClose={onClose}
    >
      {!action && (
        <Textarea
          label="Action"
          name="text"
          rows={2}
          placeholder="What will be done"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      )}
      <div className="grid grid-cols-2 items-start gap-4">
        <Select
          label="Owner"
          name="personId"
          value={personId}
          onChange={(event) => setPersonId(event.target.value)}
        >
          {[...new Map(owners.map(({ id, name }) => [id, name]))].map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <Input
          label="Due date"
          name="due"
          type="date"
          value={due}
          onChange={(event) => setDue(event.target.value)}
        />
      </div>
    </FollowUpDialog>
  );
}
