import {
  setUpOf,
  suggest,
  wantsCouncil,
  type Detail,
  type Suggestion as Suggested,
} from '@council/engine/view';
import { IconCheck, IconRoute } from '@tabler/icons-react';
import { useFormContext, useWatch } from 'react-hook-form';
import { rulesDecide } from '@/councils/council-values';
import { askedOf, readingOf } from '@/councils/preview';
import { Button } from '@/ui/button';
import type { FormValues } from './form-values';
import { toFraming } from './framing-value';

const DETAILS: Record<Detail, string> = {
  result: 'the result only',
  phases: 'phase summaries',
  all: 'everything',
};

interface SuggestionProps {
  onTake: (protocol: string) => void;
}

/** What `auto` makes of the question so far, and any of its words that were taken as commands. */
export function Suggestion({ onTake }: SuggestionProps) {
  const { control } = useFormContext<FormValues>();
  const [council, framing] = useWatch({ control, name: ['council', 'framing'] });
  const { question, options } = askedOf(toFraming(framing));
  if (question === '') return null;

  const { read, overrules, problems } = readingOf(council, { question, options });
  const faults = problems.filter(({ field }) => field === 'question');
  const suggested = suggest(question, wantsCouncil({ options, seats: read.seats }));
  // Whoever types a protocol's shorthands has chosen it, and no question suggests a Review.
  const hasChosen = overrules.length > 0 || faults.length > 0 || rulesDecide(council.protocol);
  const isTaken = read.protocol.id === suggested.protocol;
  // That a question says nothing of a protocol is no reason to leave the one that is chosen.
  const hasAdvice = !hasChosen && (isTaken || !suggested.byDefault);

  return (
    <section
      aria-label="Suggested protocol"
      className="-mt-2 space-y-1 text-xs text-soft empty:hidden"
    >
      {hasAdvice && (
        <Advice
          {...suggested}
          isTaken={isTaken}
          hasDomain={Boolean(council.choices.domain)}
          onTake={onTake}
        />
      )}
      {faults.map(({ message }) => (
        <p key={message} className="text-warn">
          Question: {message}.
        </p>
      ))}
      {read.question !== question && faults.length === 0 && (
        <p className="line-clamp-2">
          {read.detail && `The record opens with ${DETAILS[read.detail]}. `}
          Without its commands, the question is “<bdi>{read.question}</bdi>”
        </p>
      )}
    </section>
  );
}

interface AdviceProps extends Suggested, SuggestionProps {
  isTaken: boolean;
  /** Whether the form names a domain, which the question's then gives way to. */
  hasDomain: boolean;
}

function Advice({ protocol, domain, reason, isTaken, hasDomain, onTake }: AdviceProps) {
  const { name, mostSeats } = setUpOf(protocol);
  const showsDomain = mostSeats !== 0 && domain !== 'general' && !hasDomain;
  const Icon = isTaken ? IconCheck : IconRoute;
  return (
    <div className="flex min-h-7 items-center gap-2">
      <Icon className="size-3.5" aria-hidden />
      <p className="min-w-0 flex-1">
        <span className="font-medium text-ink">
          {isTaken ? 'Using' : 'Suggested:'} {name}
          {showsDomain && `, on ${domain}`}.
        </span>{' '}
        {reason}
      </p>
      {!isTaken && (
        <Button small onClick={() => onTake(protocol)}>
          Use {name}
        </Button>
      )}
    </div>
  );
}
