import { formatCount, LIMITS } from '@council/engine/view';
import { IconPlus, IconX } from '@tabler/icons-react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { Button } from '@/ui/button';
import { Input, Textarea } from '@/ui/fields';
import { Card } from '@/ui/section';
import type { FramingValues } from './framing-values';

export function QuestionCard() {
  const { register, control } = useFormContext<FramingValues>();
  const options = useFieldArray({ control, name: 'options' });
  // Blank rows are not sent, so the server counts options differently.
  const sent = useWatch({ control, name: 'options' }).flatMap(({ label }, index) =>
    label.trim() ? index : [],
  );
  return (
    <Card title="What is being decided" lead="Only the question is required.">
      <div className="space-y-4">
        <Textarea
          label="Question"
          rows={1}
          placeholder="Do we launch usage pricing in March?"
          {...register('question')}
        />
        <Textarea
          label="Brief"
          optional
          rows={4}
          placeholder="Paste the proposal, notes or figures that everyone should read."
          hint={`Plain text or Markdown, up to ${formatCount(LIMITS.brief)} characters.`}
          {...register('brief')}
        />
        <fieldset className="space-y-2">
          <legend className="mb-1.5 font-medium">
            Options{' '}
            <span className="ml-0.5 font-normal text-soft">optional; seats can propose more</span>
          </legend>
          {options.fields.map(({ id }, index) => (
            <div key={id} className="flex gap-1">
              <Input
                label={`Option ${index + 1}`}
                hideLabel
                placeholder={`Option ${index + 1}`}
                field={`options.${sent.indexOf(index)}`}
                className="flex-1"
                {...register(`options.${index}.label`)}
              />
              <Button
                tone="quiet"
                aria-label={`Remove option ${index + 1}`}
                onClick={() => options.remove(index)}
              >
                <IconX />
              </Button>
            </div>
          ))}
          <Button
            small
            disabled={options.fields.length >= LIMITS.options}
            onClick={() => options.append({ label: '' })}
          >
            <IconPlus /> Add option
          </Button>
        </fieldset>
      </div>
    </Card>
  );
}
