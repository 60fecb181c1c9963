import { useFormContext, useWatch } from 'react-hook-form';
import { Checkbox, Input, Select } from '@/ui/fields';
import { Card } from '@/ui/section';
import {
  DEFAULT,
  needsModerator,
  PERSON,
  TERMINATIONS,
  type FramingValues,
} from './framing-values';
import { HolderPicker } from './holder-picker';

export function TurnsCard() {
  const { register, control } = useFormContext<FramingValues>();
  const council = useWatch({ control, name: 'council' });
  return (
    <Card
      title="Turns"
      lead="You moderate, and can pause, call on a seat or conclude at any point."
    >
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <Select label="Order" {...register('council.turnStrategy')}>
          <option value="round-robin">Each seat in turn</option>
          <option value="moderator-directed">The moderator picks each speaker</option>
        </Select>
        <Input
          label="Rounds, at most"
          type="number"
          field="maxRounds"
          {...register('council.maxRounds')}
        />
        <Select label="The discussion ends" {...register('council.termination')}>
          {Object.entries(TERMINATIONS).map(([type, label]) => (
            <option key={type} value={type}>
              {label}
            </option>
          ))}
        </Select>
        {council.termination === 'keyword' && (
          <Input label="Keyword" field="keyword" {...register('council.keyword')} />
        )}
        {council.termination === 'consensus' && (
          <Input
            label="Backers needed"
            optional
            type="number"
            placeholder="Half of the seats"
            {...register('minParticipants')}
          />
        )}
        {needsModerator(council) && (
          <HolderPicker
            name="moderator"
            label="AI moderator"
            field="moderator.model"
            otherwise={{ [PERSON]: 'None: I do it myself' }}
          />
        )}
        <HolderPicker
          name="chair"
          label="Chair, who writes the conclusion"
          field="chair.model"
          otherwise={{ [DEFAULT]: 'The first seat’s model, if any', [PERSON]: 'A person' }}
        />
        <Input
          label="Seconds for a model’s turn"
          type="number"
          {...register('turnTimeoutSeconds')}
        />
        <div className="sm:col-span-2">
          <Checkbox
            label="Models see the discussion"
            hint="Off, each model sees only the question and the brief."
            {...register('includeHistory')}
          />
        </div>
      </div>
    </Card>
  );
}
