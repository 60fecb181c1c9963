import { fieldsOf, type RuleCast, type RuleSeat, type Supply } from '@council/engine/view';
import { useController, useFormContext } from 'react-hook-form';
import { usePreview } from '@/councils/preview';
import { FactInput } from '@/session/facts/fact-input';
import { Button } from '@/ui/button';
import { Fold } from '@/ui/fold';
import { Card } from '@/ui/section';
import type { FormValues } from './form-values';
import { ScenarioNotice } from './scenarios/scenario-notice';
import { useScenarios } from './scenarios/use-scenarios';

type Facts = FormValues['facts'];

/** A field may be called `constructor`, which every object has. */
const typedFor = (facts: Facts, id: string) => (Object.hasOwn(facts, id) && facts[id]) || '';

const statedFor = (seats: RuleSeat[], facts: Facts) =>
  fieldsOf({ seats }).filter(({ id }) => typedFor(facts, id).trim() !== '');

function leadFor({ model }: RuleCast, isStated: boolean): string {
  if (isStated) return 'The rules check only these. Nothing is read from the brief.';
  return model
    ? 'Leave them all blank, and a model reads them from the brief, with a quote for each.'
    : 'State them here, or on lines of their own in the brief, as “Label: value”.';
}

/** What the rule seats check, where any sit. */
export function FactsCard({ supply }: { supply: Supply }) {
  const { rules } = usePreview(supply);
  const { field } = useController<FormValues, 'facts'>({ name: 'facts' });
  const { fill, filled } = useScenarios(useFormContext<FormValues>());
  if (!rules) return null;
  const { set, seats } = rules;
  const isStated = statedFor(seats, field.value).length > 0;

  return (
    <Card
      title="Facts"
      lead={leadFor(rules, isStated)}
      aside={
        isStated && (
          <Button small onClick={() => field.onChange({})}>
            Clear the facts
          </Button>
        )
      }
    >
      <div className="space-y-3">
        {set.scenarios.length > 0 && (
          <fieldset className="min-w-0">
            <legend className="mb-1.5 text-xs text-soft">Try a scenario</legend>
            <div className="flex flex-wrap gap-1.5">
              {set.scenarios.map((scenario) => (
                <Button
                  key={scenario.id}
                  small
                  className="max-w-full"
                  onClick={() => fill(set, scenario)}
                >
                  <span className="truncate">{scenario.name}</span>
                </Button>
              ))}
            </div>
          </fieldset>
        )}
        {filled && <ScenarioNotice {...filled} />}
        <div className="-mb-2 divide-y border-t">
          {seats
            .filter(({ fields }) => fields.length > 0)
            .map((seat) => (
              <SeatFacts key={seat.id} seat={seat} facts={field.value} onChange={field.onChange} />
            ))}
        </div>
      </div>
    </Card>
  );
}

interface SeatFactsProps {
  seat: RuleSeat;
  facts: Facts;
  onChange: (facts: Facts) => void;
}

function SeatFacts({ seat, facts, onChange }: SeatFactsProps) {
  const stated = statedFor([seat], facts).map(({ id, label }) => `${label}: ${facts[id]}`);
  const count = `${stated.length} of ${seat.fields.length} stated`;
  return (
    <Fold title={seat.name} summary={[count, ...stated].join(' · ')}>
      <div className="grid items-start gap-4 sm:grid-cols-2">
        {seat.fields.map((field) => (
          <FactInput
            key={field.id}
            field={field}
            value={typedFor(facts, field.id)}
            onChange={(typed) => onChange({ ...facts, [field.id]: typed })}
          />
        ))}
      </div>
    </Fold>
  );
}
