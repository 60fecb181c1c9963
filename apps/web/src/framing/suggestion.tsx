import { setUpOf, suggest, wantsCouncil, type Detail } from '@council/engine/view';
import { IconCheck, IconRoute } from '@tabler/icons-react';
import { useFormContext, useWatch } from 'react-hook-form';
import { toCouncil } from '@/councils/council-values';
import { askedOf, readingOf } from '@/councils/preview';
import { Button } from '@/ui/button';
import type { FormValues } from './form-values';
import { toFraming } from './framing-value';

const DETAILS: Record<Detail, string> = {
  result: 'the result only',
  phases: 'phase summaries',
  all: 'everything',
};

/** What `auto` makes of the question so far, and any of its words that were taken as commands. */
export function Suggestion({ onTake }: { onTake: (protocol: string) => void }) {
  const { control } = useFormContext<FormValues>();
  const [council, framing] = useWatch({ control, name: ['council', 'framing'] });
  const { question, options } = askedOf(toFraming(framing));
  if (question === '') return null;

  const { seats } = toCouncil(council);
  const { protocol, domain, reason } = suggest(question, wantsCouncil({ options, seats }));
  const { name, mostSeats } = setUpOf(protocol);
  const { read, problems } = readingOf(council, { question, options });
  const faults = problems.filter(({ field }) => field === 'question');
  const isTaken = read.protocol.id === protocol;
  const showsDomain =
    mostSeats !== 0 && domain !== 'general' && !(isTaken && council.choices.domain);
  const Icon = isTaken ? IconCheck : IconRoute;

  return (
    <section aria-label="Suggested protocol" className="-mt-2 space-y-1 text-xs text-soft">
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
      {faults.map(({ message }) => (
        <p key={message} className="pl-5.5 text-warn">
          Question: {message}.
        </p>
      ))}
      {read.question !== question && faults.length === 0 && (
        <p className="line-clamp-2 pl-5.5">
          {read.detail && `The record opens with ${DETAILS[read.detail]}. `}
          Without its commands, the question is “<bdi>{read.question}</bdi>”
        </p>
      )}
    </section>
  );
}
