import { LIMITS } from '@council/engine/view';
import { IconPlus, IconX } from '@tabler/icons-react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { Button } from '@/ui/button';
import { Input } from '@/ui/fields';
import { DEFAULT, holderOf, seatValues, type CouncilForm } from './council-values';
import type { Preview } from './preview';

/** Where rules decide, the only other seats are people's. */
export function KeptSeats({ preview: { cast, rules } }: { preview: Preview }) {
  const { control, register, getValues, setValue } = useFormContext<CouncilForm>();
  const { fields, append, remove } = useFieldArray({ control, name: 'council.seats' });

  function add(): void {
    // A council that lists seats is given no model by default, so those it has now are written out.
    if (!getValues('council.listed')) {
      setValue('council.listed', true);
      setValue('council.model', DEFAULT);
      setValue('council.chair', holderOf(cast.chair, DEFAULT));
      if (rules?.model)
        setValue('council.rules', { ...getValues('council.rules'), model: rules.model });
    }
    append(seatValues({ name: '', person: true }));
  }

  return (
    <div className="space-y-3">
      <ul className="space-y-2 empty:hidden">
        {fields.map(({ id }, index) => (
          <li key={id} aria-label={`Seat ${index + 1}`} className="flex items-start gap-1">
            <Input
              label="Seat name"
              hideLabel
              placeholder="Seat name"
              className="flex-1"
              field={`seats.${index}.name`}
              {...register(`council.seats.${index}.name`)}
            />
            <Button
              tone="quiet"
              aria-label={`Remove seat ${index + 1}`}
              onClick={() => remove(index)}
            >
              <IconX />
            </Button>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <Button small disabled={fields.length >= LIMITS.seats} onClick={add}>
          <IconPlus /> Keep a seat for a person
        </Button>
        <span className="text-xs text-soft">People correct facts, and vote.</span>
      </div>
    </div>
  );
}
