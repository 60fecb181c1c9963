import {
  isOverride,
  LIMITS,
  whyDecliningNeedsReason,
  whySigningNeedsReason,
} from '@council/engine/view';
import { IconPlus, IconX } from '@tabler/icons-react';
import { nanoid } from 'nanoid';
import { Button } from '@/ui/button';
import { daysFromToday } from '@/ui/dates';
import { Input, Select, Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Card } from '@/ui/section';
import { useDraft } from '../drafts';
import { EndingButton } from '../ending-button';
import { useCommand } from '../use-command';
import { useRoom } from '../use-room';

const REVIEW_DAYS = 90;
const ACTION_DAYS = 14;

export function SigningForm() {
  const { state, person, may } = useRoom();
  const blank = {
    expectedResult: '',
    confidencePercent: '',
    reviewDate: daysFromToday(REVIEW_DAYS),
    reason: '',
    actions: [],
  };
  const { draft, bind, edit, discard } = useDraft('signing', blank);
  const { send, pending, error } = useCommand(discard);
  if (!may('decision.sign')) return null;

  const { actions } = draft;
  const why = whySigningNeedsReason(state);
  const sign = () =>
    send({
      ...draft,
      type: 'decision.sign',
      confidencePercent: Number(draft.confidencePercent),
      actions: actions.map(({ text, ownerId, due }) => ({ text, ownerId, due })),
    });
  const addAction = () =>
    edit({
      actions: [
        ...actions,
        { key: nanoid(), text: '', ownerId: person.id, due: daysFromToday(ACTION_DAYS) },
      ],
    });

  return (
    <Card
      title="Sign the decision"
      lead="Say what you expect, so that you can tell later how it turned out."
    >
      <Form onSubmit={sign} error={error} className="space-y-4">
        {why && (
          <Textarea label="Reason" rows={1} hint={`Needed because ${why}.`} {...bind('reason')} />
        )}
        <Textarea
          label="Expected result"
          rows={1}
          placeholder="What will be true by the review date"
          {...bind('expectedResult')}
        />
        <div className="grid grid-cols-2 items-start gap-4">
          <Input
            label="Confidence"
            type="number"
            placeholder="70"
            hint="The chance of that result, in percent."
            {...bind('confidencePercent')}
          />
          <Input label="Review date" type="date" {...bind('reviewDate')} />
        </div>
        <fieldset className="min-w-0 space-y-2">
          <legend className="sr-only">Actions</legend>
          {actions.map((action, index) => {
            const tie = (field: 'text' | 'ownerId' | 'due') => ({
              name: `actions.${index}.${field}`,
              hideLabel: true,
              value: action[field],
              onChange: ({ target }: { target: { value: string } }) =>
                edit({ actions: actions.with(index, { ...action, [field]: target.value }) }),
            });
            return (
              <div key={action.key} className="flex flex-wrap items-start gap-2">
                <Input
                  label="Action"
                  placeholder="What will be done"
                  className="flex-1 basis-56"
                  {...tie('text')}
                />
                <Select label="Owner" className="w-32" {...tie('ownerId')}>
                  {state.people.map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                </Select>
                <Input label="Due date" type="date" className="w-36" {...tie('due')} />
                <Button
                  tone="quiet"
                  aria-label={`Remove action ${index + 1}`}
                  onClick={() => edit({ actions: actions.toSpliced(index, 1) })}
                >
                  <IconX />
                </Button>
              </div>
            );
          })}
          <Button small disabled={actions.length >= LIMITS.actions} onClick={addAction}>
            <IconPlus /> Add action
          </Button>
        </fieldset>
        <FormFault />
        <div className="flex flex-wrap gap-2">
          <Button type="submit" tone="primary" disabled={pending}>
            {isOverride(state) ? 'Sign as an override' : 'Sign'}
          </Button>
          <EndingButton
            type="decision.decline"
            needsReason={whyDecliningNeedsReason(state) !== undefined}
          />
        </div>
      </Form>
    </Card>
  );
}
