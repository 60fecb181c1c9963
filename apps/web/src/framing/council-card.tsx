import { LIMITS } from '@council/engine/view';
import { IconPlus, IconX } from '@tabler/icons-react';
import Link from 'next/link';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { Button } from '@/ui/button';
import { Choices } from '@/ui/choices';
import { Checkbox, Input, Textarea } from '@/ui/fields';
import { Notice } from '@/ui/notice';
import { Card } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import {
  councilValues,
  holderAt,
  OFFLINE,
  PERSON,
  type FramingValues,
  type Preset,
} from './framing-values';
import { HolderPicker } from './holder-picker';

const CROWDED = 10;
const HOLDERS = { [PERSON]: 'A person', [OFFLINE]: 'Offline, with no model' };

export function CouncilCard({
  presets,
  models,
}: {
  presets: readonly Preset[];
  models: readonly string[];
}) {
  const { register, control, reset, getValues } = useFormContext<FramingValues>();
  const seats = useFieldArray({ control, name: 'council.seats' });
  const presetId = useWatch({ control, name: 'council.presetId' });
  const count = seats.fields.length;

  function choose(id: string) {
    const preset = presets.find((one) => one.id === id);
    if (preset) reset({ ...getValues(), council: councilValues(preset, models) });
  }

  return (
    <Card
      title="Council"
      lead="Start from a preset and change any seat. Colleagues take their own seats in the lobby."
    >
      <div className="space-y-4">
        <Choices
          legend="Preset"
          className="grid gap-2 sm:grid-cols-3"
          value={presetId}
          onChange={choose}
          choices={presets.map(({ id, name, description }) => ({
            value: id,
            label: name,
            hint: description,
          }))}
        />
        {models.length === 0 && <OfflineMode />}
        <ul className="divide-y border-y empty:hidden">
          {seats.fields.map(({ id }, index) => (
            <li key={id} aria-label={`Seat ${index + 1}`} className="flex gap-1 py-3">
              <div className="grid min-w-0 flex-1 items-start gap-2 sm:grid-cols-2">
                <Input
                  label="Seat name"
                  hideLabel
                  placeholder="Seat name"
                  field={`seats.${index}.name`}
                  {...register(`council.seats.${index}.name`)}
                />
                <HolderPicker
                  name={`council.seats.${index}.holder`}
                  label="Held by"
                  hideLabel
                  field={`seats.${index}.model`}
                  otherwise={HOLDERS}
                />
                <Textarea
                  label="Charter"
                  hideLabel
                  rows={1}
                  placeholder="Charter: what this seat attends to"
                  field={`seats.${index}.charter`}
                  className="sm:col-span-2"
                  {...register(`council.seats.${index}.charter`)}
                />
              </div>
              <Button
                tone="quiet"
                aria-label={`Remove seat ${index + 1}`}
                onClick={() => seats.remove(index)}
              >
                <IconX />
              </Button>
            </li>
          ))}
        </ul>
        {count > CROWDED && (
          <Notice tone="warn">
            Rounds with more than {CROWDED} seats are slow to sit through. Three to seven work best.
          </Notice>
        )}
        <div className="flex flex-wrap items-center justify-between gap-3">
          <Button
            small
            disabled={count >= LIMITS.seats}
            onClick={() => seats.append({ name: '', charter: '', holder: holderAt(count, models) })}
          >
            <IconPlus /> Add seat
          </Button>
          <Checkbox label="Take a seat myself, to speak and vote" {...register('takeSeat')} />
        </div>
      </div>
    </Card>
  );
}

function OfflineMode() {
  const { workspace } = useWorkspace();
  return (
    <Notice>
      <strong className="font-medium text-ink">Offline mode.</strong> No model is connected, so AI
      seats quote the brief and ask what it leaves out. They take no position and do not vote.{' '}
      {workspace.can.manage && (
        <Link
          href={`/w/${workspace.id}/settings/models`}
          target="_blank"
          className="text-accent underline underline-offset-2"
        >
          Connect a model
        </Link>
      )}
    </Notice>
  );
}
