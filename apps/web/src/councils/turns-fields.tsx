import { picksUnder } from '@council/engine/view';
import { useFormContext, useWatch } from 'react-hook-form';
import { Checkbox, Input, Select } from '@/ui/fields';
import { CouncilLines } from './council-lines';
import { DEFAULT, PERSON, type CouncilForm, type CouncilValues } from './council-values';
import { HolderPicker } from './holder-picker';

const TERMINATIONS: Record<CouncilValues['settings']['termination'], string> = {
  'max-rounds': 'After the last round',
  consensus: 'When the seats reach consensus',
  'moderator-decision': 'When the moderator decides',
  keyword: 'When a seat affirms a keyword',
};

const PHRASES = { noun: 'Phrase', field: 'termination.keywords', limit: 20 };

export function TurnsFields({ attended = true }: { attended?: boolean }) {
  const { register, control } = useFormContext<CouncilForm>();
  const [{ turnStrategy, termination }, moderator] = useWatch({
    control,
    name: ['council.settings', 'council.moderator'],
  });
  const isAsked = picksUnder({ turnStrategy, termination: { type: termination } }) !== 'never';

  return (
    <div className="grid items-start gap-4 sm:grid-cols-2">
      <Select label="Order" {...register('council.settings.turnStrategy')}>
        <option value="round-robin">Each seat in turn</option>
        <option value="moderator-directed">The moderator picks each speaker</option>
      </Select>
      <Input
        label="Round limit"
        inputMode="numeric"
        field="maxRounds"
        {...register('council.settings.maxRounds')}
      />
      <Select label="The discussion ends" {...register('council.settings.termination')}>
        {Object.entries(TERMINATIONS).map(([type, label]) => (
          <option key={type} value={type}>
            {label}
          </option>
        ))}
      </Select>
      {termination === 'keyword' && (
        <Input label="Keyword" field="keyword" {...register('council.settings.keyword')} />
      )}
      {termination === 'consensus' && (
        <>
          <Input
            label="Backers needed"
            optional
            inputMode="numeric"
            placeholder="Half of the seats"
            field="minParticipants"
            {...register('council.settings.minParticipants')}
          />
          <CouncilLines
            name="council.settings.agreeing"
            legend="Phrases that agree"
            note="optional; else positions count"
            {...PHRASES}
          />
        </>
      )}
      {(isAsked || moderator !== PERSON) && (
        <HolderPicker
          name="council.moderator"
          label="AI moderator"
          field="moderator.model"
          hint={isAsked ? undefined : 'With this order and ending it is never asked.'}
          otherwise={{ [PERSON]: attended ? 'None: the moderator does it' : 'The chair’s model' }}
        />
      )}
      {termination === 'moderator-decision' && (
        <CouncilLines
          name="council.settings.closing"
          legend="An AI moderator’s closing phrases"
          note="optional"
          {...PHRASES}
        />
      )}
      <HolderPicker
        name="council.chair"
        label="Chair, who writes the conclusion"
        field="chair.model"
        otherwise={{ [DEFAULT]: 'The first seat’s model, if any', [PERSON]: 'A person' }}
      />
      <TimeoutField />
      <div className="sm:col-span-2">
        <Checkbox
          label="Models see the discussion"
          hint="Off, each model sees only the question and the brief."
          {...register('council.settings.includeHistory')}
        />
      </div>
    </div>
  );
}

export function TimeoutField() {
  const { register } = useFormContext<CouncilForm>();
  return (
    <Input
      label="Seconds for a model’s turn"
      inputMode="numeric"
      field="turnTimeoutSeconds"
      {...register('council.settings.turnTimeoutSeconds')}
    />
  );
}
