import { DecisionRule, RULES } from '@council/engine/view';
import { useQuery } from '@tanstack/react-query';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTRPC } from '@/api/trpc';
import { Checkbox, Input, Select } from '@/ui/fields';
import { Card } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import type { FramingValues } from './framing-values';

export function DecisionCard() {
  const { me, workspaceId } = useWorkspace();
  const { register, control } = useFormContext<FramingValues>();
  const rule = useWatch({ control, name: 'rule' });
  const members = useQuery(useTRPC().members.list.queryOptions({ workspaceId }));
  const others = members.data?.filter(({ id, can }) => can.convene && id !== me.id) ?? [];

  return (
    <Card title="Decision" lead="These are fixed once the room opens.">
      <div className="grid items-start gap-4 sm:grid-cols-3">
        <Select label="Decider" hint="Signs the decision." {...register('deciderId')}>
          {[me, ...others].map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <Select label="Rule" hint={RULES[rule].meaning} {...register('rule')}>
          {DecisionRule.options.map((id) => (
            <option key={id} value={id}>
              {RULES[id].name}
            </option>
          ))}
        </Select>
        <Input
          label="Quorum"
          optional
          type="number"
          placeholder="More than half"
          hint="Ballots needed, abstentions included."
          {...register('quorum')}
        />
        <div className="sm:col-span-3">
          <Checkbox
            label="AI ballots count"
            hint="Otherwise they are advice. The two tallies are always shown apart."
            {...register('aiBallotsCount')}
          />
        </div>
      </div>
    </Card>
  );
}
