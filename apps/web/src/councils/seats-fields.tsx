import {
  CHECKLIST_LIMIT,
  LIMITS,
  modelInTurn,
  plural,
  SEAT_ADVICE,
  type Cast,
  type SetUp,
} from '@council/engine/view';
import { IconArrowUp, IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { Button } from '@/ui/button';
import { Input, Textarea } from '@/ui/fields';
import { Fold } from '@/ui/fold';
import { filled } from '@/ui/lines';
import { Notice } from '@/ui/notice';
import { CouncilLines } from './council-lines';
import { OFFLINE, PERSON, seatValues, type CouncilForm } from './council-values';
import { HolderPicker } from './holder-picker';

const HOLDERS = { [PERSON]: 'A person', [OFFLINE]: 'Offline, with no model' };
const ADVICE = `${SEAT_ADVICE.fewest} to ${SEAT_ADVICE.most} seats work best, people included.`;

interface SeatsFieldsProps {
  protocol: SetUp;
  /** The listed seats, with the parts that they play. */
  seated: Cast['seats'];
  models: readonly string[];
  /** More actions, beside the one that adds a seat. */
  children?: ReactNode;
}

export function SeatsFields({ protocol, seated, models, children }: SeatsFieldsProps) {
  const { control } = useFormContext<CouncilForm>();
  const { fields, append, remove, move } = useFieldArray({ control, name: 'council.seats' });
  const count = fields.length;
  const { mostSeats = LIMITS.seats } = protocol;
  const isFull = count >= mostSeats;

  /** A new seat plays the first part that has none, on a model that has no seat if there is one. */
  function add(): void {
    const missing = protocol.parts?.find(({ part }) => !seated.some((seat) => seat.part === part));
    const unused = models.find((model) => !seated.some((seat) => seat.model === model));
    const model = unused ?? modelInTurn(count, models);
    append(seatValues({ name: '', ...missing, model }));
  }

  return (
    <div className="space-y-3">
      <ul className="divide-y empty:hidden">
        {fields.map(({ id }, index) => (
          <li
            key={id}
            aria-label={`Seat ${index + 1}`}
            className="flex gap-1 py-3 first:pt-0 last:pb-0"
          >
            <Seat index={index} />
            <div className="flex flex-col gap-2">
              <Button
                tone="quiet"
                aria-label={`Remove seat ${index + 1}`}
                onClick={() => remove(index)}
              >
                <IconX />
              </Button>
              {index > 0 && !protocol.outline && (
                <Button
                  tone="quiet"
                  aria-label={`Move seat ${index + 1} up`}
                  onClick={() => move(index, index - 1)}
                >
                  <IconArrowUp />
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <Button small disabled={isFull} onClick={add}>
          <IconPlus /> Add seat
        </Button>
        <span className="mr-auto text-xs text-soft">
          {isFull || protocol.mostSeats ? `The limit is ${mostSeats} seats.` : ADVICE}
        </span>
        {children}
      </div>
    </div>
  );
}

function Seat({ index }: { index: number }) {
  const { register, control } = useFormContext<CouncilForm>();
  const seat = `council.seats.${index}` as const;
  const field = `seats.${index}`;
  const questions = filled(
    useWatch({ control, name: `${seat}.checklist`, defaultValue: [] }),
  ).length;
  return (
    <div className="min-w-0 flex-1 space-y-2">
      <div className="grid items-start gap-2 sm:grid-cols-2">
        <Input
          label="Seat name"
          hideLabel
          placeholder="Seat name"
          field={`${field}.name`}
          {...register(`${seat}.name`)}
        />
        <HolderPicker
          name={`${seat}.holder`}
          label="Held by"
          hideLabel
          field={`${field}.model`}
          otherwise={HOLDERS}
        />
      </div>
      <Textarea
        label="Charter"
        hideLabel
        rows={1}
        placeholder="Charter: what this seat attends to"
        field={`${field}.charter`}
        {...register(`${seat}.charter`)}
      />
      <Fold
        small
        title="Checklist"
        summary={`${questions > 0 ? plural(questions, 'question') : 'No questions yet'} to ask of any brief`}
      >
        <CouncilLines
          name={`${seat}.checklist`}
          legend="Checklist"
          hideLegend
          noun="Checklist question"
          field={`${field}.checklist`}
          limit={CHECKLIST_LIMIT}
        />
      </Fold>
    </div>
  );
}

export function CrowdWarning({ seats }: { seats: number }) {
  if (seats <= SEAT_ADVICE.crowded) return null;
  return (
    <Notice tone="warn">
      {seats > LIMITS.seats
        ? `The limit is ${LIMITS.seats} seats, which leaves none for you.`
        : `Rounds of ${seats} seats are slow and costly to sit through. ${ADVICE}`}
    </Notice>
  );
}
