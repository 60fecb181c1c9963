import { DecisionRule, RULES } from '@council/engine/view';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Checkbox, Input, Select } from '@/ui/fields';
import type { CouncilForm } from './council-values';

/** A session has a decider; a saved council has none. */
export function DecisionFields({ decider }: { decider?: ReactNode }) {
  const { register, control } = useFormContext<CouncilForm>();
  const rule = useWatch({ control, name: 'council.decision.rule' });
  return (
    <div className="space-y-4">
      <div className="grid items-start gap-4 sm:auto-cols-fr sm:grid-flow-col">
        {decider}
        <Select label="Rule" hint={RULES[rule].meaning} {...register('council.decision.rule')}>
          {DecisionRule.options.map((id) => (
            <option key={id} value={id}>
              {RULES[id].name}
            </option>
          ))}
        </Select>
        <Input
          label="Quorum"
          optional
          inputMode="numeric"
          placeholder="More than half"
          hint="Ballots needed, abstentions included."
          field="quorum"
          {...register('council.decision.quorum')}
        />
      </div>
      <Checkbox
        label="AI ballots count"
        hint="Otherwise they are advice. The two tallies are always shown apart."
        {...register('council.decision.aiBallotsCount')}
      />
    </div>
  );
}
