import {
  ACTION_STATUSES,
  LIMITS,
  mayUpdateAction,
  personName,
  type Action,
  type ActionStatus,
  type SessionState,
} from '@council/engine/view';
import { IconCheck, IconChevronDown, IconPlus } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { use, useState } from 'react';
import { AnchoredSection } from '@/record/anchored-section';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { formatDate, formatDay } from '@/ui/dates';
import { FaultNotice } from '@/ui/fault-notice';
import { Menu, MenuGroup, MenuItem } from '@/ui/menu';
import { ActionDialog } from './action-dialog';
import { DueBadge } from './due-badge';
import { Reader, useMember } from './reader';
import { useFollowUp } from './use-follow-up';

const CHANGES: readonly { status: ActionStatus; label: string }[] = [
  { status: 'done', label: 'Mark as done' },
  { status: 'dropped', label: 'Drop it' },
  { status: 'open', label: 'Reopen it' },
];

export function Actions({ state }: { state: SessionState }) {
  const { actions, decision } = state;
  const member = useMember();
  const [adding, setAdding] = useState(false);
  if (!decision || (actions.length === 0 && !member)) return null;
  return (
    <AnchoredSection
      id="actions"
      title="Actions"
      className={clsx(actions.length === 0 && 'print:hidden')}
      aside={
        member &&
        actions.length < LIMITS.actions && (
          <Button small className="print:hidden" onClick={() => setAdding(true)}>
            <IconPlus /> Add action
          </Button>
        )
      }
    >
      {actions.length === 0 ? (
        <p className="text-soft">Nobody was given an action.</p>
      ) : (
        <ul className="divide-y border-y">
          {actions.map((action, place) => (
            <ActionRow key={place} state={state} action={action} place={place} />
          ))}
        </ul>
      )}
      {member && adding && (
        <ActionDialog state={state} member={member} onClose={() => setAdding(false)} />
      )}
    </AnchoredSection>
  );
}

interface ActionProps {
  state: SessionState;
  action: Action;
  place: number;
}

function ActionRow(props: ActionProps) {
  const { state, action } = props;
  const { text, ownerId, due, status, changed } = action;
  const reader = use(Reader);
  const mayUpdate = reader?.can.act && mayUpdateAction(reader.person, action);
  const about = [
    personName(state, ownerId),
    `due ${formatDay(due)}`,
    changed && `updated by ${personName(state, changed.by)} on ${formatDate(changed.at)}`,
  ];
  return (
    <li className="grid break-inside-avoid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-4 py-2.5">
      <div>
        <p
          dir="auto"
          className={clsx('whitespace-pre-line', status === 'dropped' && 'text-soft line-through')}
        >
          {text}
        </p>{' '}
        <p className="mt-0.5 flex flex-wrap items-center gap-x-2 text-xs text-soft">
          {about.filter(Boolean).join(' · ')} {status === 'open' && <DueBadge due={due} />}
        </p>
      </div>
      <span className={clsx(mayUpdate && 'not-print:hidden')}>
        <Badge tone={status === 'done' ? 'good' : 'neutral'}>{ACTION_STATUSES[status]}</Badge>
      </span>
      {mayUpdate && <StatusMenu {...props} />}
    </li>
  );
}

function StatusMenu({ state, action, place }: ActionProps) {
  const member = useMember();
  const [reassigning, setReassigning] = useState(false);
  const { send, error } = useFollowUp(state.id);
  const name = ACTION_STATUSES[action.status];
  return (
    <>
      <Menu
        align="end"
        trigger={
          <Button small aria-label={`${name}: change action ${place + 1}`} className="print:hidden">
            {action.status === 'done' && <IconCheck className="text-good" />}
            {name} <IconChevronDown className="text-soft" />
          </Button>
        }
      >
        <MenuGroup>
          {CHANGES.filter(({ status }) => status !== action.status).map(({ status, label }) => (
            <MenuItem
              key={status}
              onSelect={() => send({ type: 'action.update', action: place, status })}
            >
              {label}
            </MenuItem>
          ))}
        </MenuGroup>
        {member && (
          <MenuGroup>
            <MenuItem onSelect={() => setReassigning(true)}>Change the owner or date</MenuItem>
          </MenuGroup>
        )}
      </Menu>
      <FaultNotice error={error} className="col-span-full mt-2" />
      {member && reassigning && (
        <ActionDialog
          state={state}
          member={member}
          place={place}
          onClose={() => setReassigning(false)}
        />
      )}
    </>
  );
}
