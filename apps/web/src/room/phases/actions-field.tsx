import { LIMITS, participants, stepsIn } from '@council/engine/view';
import { IconListCheck, IconPlus, IconX } from '@tabler/icons-react';
import { nanoid } from 'nanoid';
import { useState } from 'react';
import { StepsAsActions } from '@/session/plan/steps-as-actions';
import { Button } from '@/ui/button';
import { daysFromToday } from '@/ui/dates';
import { Input, Select } from '@/ui/fields';
import type { Drafts } from '../drafts';
import { useRoom } from '../use-room';

const DUE_IN_DAYS = 14;

type Actions = Drafts['signing']['actions'];

export function ActionsField({
  actions,
  onChange,
}: {
  actions: Actions;
  onChange: (actions: Actions) => void;
}) {
  const { state, person } = useRoom();
  const blank = () => ({
    key: nanoid(),
    text: '',
    ownerId: person.id,
    due: daysFromToday(DUE_IN_DAYS),
  });
  const [addingSteps, setAddingSteps] = useState(false);
  const keyOfStep = (index: number) => `step-${index}`;
  const isUntaken = (index: number) => !actions.some(({ key }) => key === keyOfStep(index));
  const mayAddSteps =
    actions.length < LIMITS.actions &&
    stepsIn(state.conclusion).some((_, index) => isUntaken(index));

  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="mb-1.5 font-medium">
        Actions{' '}
        <span className="ml-0.5 font-normal text-soft">optional: what, who and by when</span>
      </legend>
      {actions.map((action, index) => {
        const bind = (field: 'text' | 'ownerId' | 'due') => ({
          name: `actions.${index}.${field}`,
          hideLabel: true,
          value: action[field],
          onChange: ({ target }: { target: { value: string } }) =>
            onChange(actions.with(index, { ...action, [field]: target.value })),
        });
        return (
          <div
            key={action.key}
            className="grid grid-cols-[minmax(0,1fr)_9.5rem_auto] items-start gap-2 max-sm:border-b max-sm:pt-1 max-sm:pb-3 sm:grid-cols-[minmax(0,1fr)_8rem_9.5rem_auto]"
          >
            <Input
              label="Action"
              placeholder="What will be done"
              className="max-sm:col-span-full"
              {...bind('text')}
            />
            <Select label="Owner" {...bind('ownerId')}>
              {participants(state).map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
            <Input label="Due date" type="date" {...bind('due')} />
            <Button
              tone="quiet"
              aria-label={`Remove action ${index + 1}`}
              onClick={() => onChange(actions.toSpliced(index, 1))}
            >
              <IconX />
            </Button>
          </div>
        );
      })}
      <div className="flex flex-wrap gap-2">
        <Button
          small
          disabled={actions.length >= LIMITS.actions}
          onClick={() => onChange([...actions, blank()])}
        >
          <IconPlus /> Add action
        </Button>
        {mayAddSteps && (
          <Button small onClick={() => setAddingSteps(true)}>
            <IconListCheck /> Add the plan’s steps
          </Button>
        )}
      </div>
      {addingSteps && (
        <StepsAsActions
          state={state}
          signerId={person.id}
          onAdd={(steps) => {
            const untaken = steps.flatMap((step, index) =>
              isUntaken(index) ? { ...step, key: keyOfStep(index) } : [],
            );
            onChange([...actions, ...untaken].slice(0, LIMITS.actions));
          }}
          onClose={() => setAddingSteps(false)}
        />
      )}
    </fieldset>
  );
}
