import type { ReplayStep } from '@council/engine/view';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { Button } from '@/ui/button';
import { formatMoment } from '@/ui/dates';

interface ControlsProps {
  step: ReplayStep;
  /** Counts from 0. */
  place: number;
  steps: number;
  onChange: (place: number) => void;
}

export function Controls({ step, place, steps, onChange }: ControlsProps) {
  const moveTo = (to: number) => {
    const isPastEnd = to < 0 || to >= steps;
    return {
      // Not `disabled`, which would drop the keyboard's focus at either end.
      'aria-disabled': isPastEnd,
      className: 'aria-disabled:opacity-50',
      onClick: () => isPastEnd || onChange(to),
      // Here a quick second click is meant.
      onClickCapture: undefined,
    };
  };
  return (
    <div className="mx-auto grid max-w-5xl grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-3 gap-y-2 px-4 py-3">
      <output className="col-span-full flex justify-between gap-x-4 max-sm:flex-col">
        <span className="truncate font-medium">{step.caption}</span>{' '}
        <span className="shrink-0 text-soft tabular-nums max-sm:text-xs">
          Step {place + 1} of {steps} · {formatMoment(step.at)}
        </span>
      </output>
      <Button {...moveTo(place - 1)}>
        <IconChevronLeft /> Back
      </Button>
      <input
        type="range"
        aria-label="Step"
        min={1}
        max={steps}
        value={place + 1}
        onChange={(event) => onChange(event.target.valueAsNumber - 1)}
        className="h-9 w-full"
      />
      <Button tone="primary" {...moveTo(place + 1)}>
        Next <IconChevronRight />
      </Button>
    </div>
  );
}
