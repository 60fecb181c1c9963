import {
  NO_MODEL,
  ruleSetsIn,
  type RuleCast,
  type RuleSet,
  type Supply,
} from '@council/engine/view';
import Link from 'next/link';
import { useController } from 'react-hook-form';
import { ModelPicker } from '@/session/model-picker';
import { Button } from '@/ui/button';
import { Checkbox, Select } from '@/ui/fields';
import { Notice } from '@/ui/notice';
import { useWorkspace } from '@/workspace/use-workspace';
import { DEFAULT, type CouncilForm, type CouncilValues } from './council-values';
import type { Preview } from './preview';

type Rules = CouncilValues['rules'];

/** For a set that is not among the workspace's. No id can look like it. */
const UNLISTED = '?';
const SITTING_IN =
  'Rule seats check the facts before anyone speaks. They do not vote, and signing over a blocker takes a reason.';

interface RulesFieldsProps {
  supply: Supply;
  preview: Preview;
  onChooseSet?: (set: RuleSet) => void;
}

/** A council's rule set, which of its seats sit, and who reads the brief for them. */
export function RulesFields({ supply, preview, onChooseSet }: RulesFieldsProps) {
  const { workspaceId } = useWorkspace();
  const { field } = useController<CouncilForm, 'council.rules'>({ name: 'council.rules' });
  const edit = (changes: Partial<Rules>) => field.onChange({ ...field.value, ...changes });
  const { protocol, rules, ruleProblems, defaultReader } = preview;
  const decides = protocol.ruleSet !== undefined;
  const unlisted = unlistedName(field.value.set, rules);
  const sets = ruleSetsIn(supply);

  function choose(id: string): void {
    edit({ set: id, seats: null });
    const set = sets.find((one) => one.id === id);
    if (set) onChooseSet?.(set);
  }

  return (
    <div className="space-y-4">
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <Select
          label="Rule set"
          field="rules.set"
          hint={
            <>
              {decides ? rules?.set.description : SITTING_IN}{' '}
              {rules && !unlisted && (
                <Link
                  href={`/w/${workspaceId}/rules/${rules.set.id}`}
                  target="_blank"
                  className="whitespace-nowrap text-accent underline underline-offset-2"
                >
                  See the rules
                </Link>
              )}
            </>
          }
          value={unlisted ? UNLISTED : (rules?.set.id ?? '')}
          onChange={(event) => choose(event.target.value)}
        >
          {!decides && <option value="">None</option>}
          {unlisted && <option value={UNLISTED}>{unlisted}</option>}
          {sets.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        {rules && (
          <ModelPicker
            workspaceId={workspaceId}
            label="Reader"
            hint={`Reads facts from the brief unless you state them${decides ? ', and explains what fired' : ''}. It decides nothing.`}
            field="rules.model"
            otherwise={{
              [DEFAULT]: `Default: ${defaultReader || 'no model'}`,
              [NO_MODEL]: 'No model',
            }}
            value={field.value.model}
            onChange={(model) => edit({ model })}
          />
        )}
      </div>
      {rules && <RuleSeats rules={rules} decides={decides} onChange={(seats) => edit({ seats })} />}
      {rules && ruleProblems.length > 0 && (
        <Notice tone="warn">
          <p>This council names a rule seat that {rules.set.name} has switched off or removed.</p>
          <Button
            small
            className="mt-2 text-ink"
            onClick={() => edit({ seats: rules.seats.length > 0 ? idsOf(rules.seats) : null })}
          >
            Go without it
          </Button>
        </Notice>
      )}
    </div>
  );
}

function unlistedName(set: Rules['set'], rules?: RuleCast): string | undefined {
  if (typeof set === 'object') return `${set.name} (this council’s copy)`;
  return set !== '' && !rules ? `${set} (no longer here)` : undefined;
}

const idsOf = (seats: RuleCast['seats']) => seats.map(({ id }) => id);

interface RuleSeatsProps {
  rules: RuleCast;
  decides: boolean;
  onChange: (seats: Rules['seats']) => void;
}

function RuleSeats({ rules: { set, seats }, decides, onChange }: RuleSeatsProps) {
  const sitting = new Set(idsOf(seats));
  const available = idsOf(set.seats.filter(({ enabled }) => enabled));

  function toggle(id: string): void {
    const next = available.filter((one) => (one === id) !== sitting.has(one));
    // With all of them on, a seat that the set gains later sits too.
    onChange(next.length === available.length ? null : next);
  }

  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-medium">Rule seats</legend>
      <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
        {set.seats.map(({ id, name, charter, enabled }) => (
          <Checkbox
            key={id}
            label={name}
            hint={enabled ? charter : 'Switched off in the rule set.'}
            checked={sitting.has(id)}
            disabled={!enabled || (sitting.has(id) && sitting.size === 1)}
            onChange={() => toggle(id)}
          />
        ))}
      </div>
      {decides && sitting.size < available.length && (
        <p className="mt-3 text-xs text-warn">
          A seat that is off can block nothing. The recommendation will name it as left out.
        </p>
      )}
    </fieldset>
  );
}
