import {
  asAction,
  dueDates,
  longestChain,
  NO_ROLE,
  participants,
  personForRole,
  stepsIn,
  type SessionState,
} from '@council/engine/view';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { daysFromToday } from '@/ui/dates';
import { Dialog } from '@/ui/dialog';
import { Input, Select } from '@/ui/fields';

const DAYS_A_STEP = 7;

interface StepsAsActionsProps {
  state: SessionState;
  /** Owns the roles that name nobody in the room. */
  signerId: string;
  /** One for each step, in the plan's order. */
  onAdd: (actions: { text: string; ownerId: string; due: string }[]) => void;
  onClose: () => void;
}

/** Asks who plays each of a plan's roles and when it ends, from which each step gets an owner and a date. */
export function StepsAsActions({ state, signerId, onAdd, onClose }: StepsAsActionsProps) {
  const steps = stepsIn(state.conclusion);
  const today = daysFromToday(0);
  const [finish, setFinish] = useState(daysFromToday(DAYS_A_STEP * longestChain(steps)));
  const [chosen, setChosen] = useState<ReadonlyMap<string, string>>(new Map());
  const ownerOf = (role: string) => chosen.get(role) ?? personForRole(state, role) ?? signerId;
  const roles = [...new Set(steps.map(({ role }) => role))];
  const isAhead = Date.parse(finish) >= Date.parse(today);

  function add() {
    const dates = dueDates(steps, today, finish);
    onAdd(
      steps.map((step, at) => {
        return { text: asAction(step), ownerId: ownerOf(step.role), due: dates[at] ?? finish };
      }),
    );
    onClose();
  }

  return (
    <Dialog
      title="Add the plan’s steps"
      description="Say who takes each role. You can change any action afterwards."
      onClose={onClose}
    >
      <div className="space-y-4">
        <div className="grid grid-cols-2 items-end gap-x-4 gap-y-3">
          {roles.map((role) => (
            <Select
              key={role}
              label={role && role !== NO_ROLE ? role : 'Owner'}
              value={ownerOf(role)}
              onChange={({ target }) => setChosen(new Map(chosen).set(role, target.value))}
            >
              {participants(state).map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          ))}
        </div>
        <Input
          label="Finish by"
          type="date"
          min={today}
          hint={
            isAhead
              ? 'The steps are spread up to this day, each after those that it depends on.'
              : 'Choose today or a later day.'
          }
          value={finish}
          onChange={({ target }) => setFinish(target.value)}
        />
        <Button tone="primary" disabled={!isAhead} onClick={add}>
          Add the steps
        </Button>
      </div>
    </Dialog>
  );
}
