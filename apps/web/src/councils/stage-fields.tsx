import { setUpOf, type Cast, type SettingField } from '@council/engine/view';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { Checkbox, Select } from '@/ui/fields';
import { DEFAULT, PERSON, type CouncilForm } from './council-values';
import { HolderPicker } from './holder-picker';
import type { Preview } from './preview';
import { TimeoutField } from './turns-fields';

const holders = ({ model }: Cast['chair']) => ({
  [DEFAULT]: `Default: ${model || 'offline'}`,
  [PERSON]: 'A person',
});

/** The settings of a protocol that goes in stages, as its set-up describes them. */
export function StageFields({ preview }: { preview: Preview }) {
  const { control } = useFormContext<CouncilForm>();
  const { fields = [] } = setUpOf(useWatch({ control, name: 'council.protocol' }));
  const { chair, checker } = preview.defaults;
  return (
    <div className="grid items-start gap-4 sm:grid-cols-2">
      {fields
        .filter(({ choices }) => choices)
        .map((field) => (
          <ChoiceField key={field.name} field={field} preview={preview} />
        ))}
      <HolderPicker
        name="council.chair"
        label="Chair, who writes the conclusion"
        field="chair.model"
        otherwise={holders(chair)}
      />
      {checker && (
        <HolderPicker
          name="council.checker"
          label="Grounding check"
          hint="Flags claims that the brief does not support."
          field="checker.model"
          otherwise={holders(checker)}
        />
      )}
      <TimeoutField />
      {fields
        .filter(({ choices }) => !choices)
        .map((field) => (
          <FlagField key={field.name} field={field} />
        ))}
    </div>
  );
}

export function useChoices() {
  const { field } = useController<CouncilForm, 'council.choices'>({ name: 'council.choices' });
  const choose = (changes: typeof field.value) => field.onChange({ ...field.value, ...changes });
  return [field.value, choose] as const;
}

interface ChoiceFieldProps {
  field: SettingField;
  preview: Preview;
  /** Other settings that a choice here replaces. */
  clears?: Record<string, ''>;
}

export function ChoiceField({ field, preview, clears }: ChoiceFieldProps) {
  const { name, label, hint, suggested, choices = {} } = field;
  const [chosen, choose] = useChoices();
  const settled = !chosen[name] && preview.question && choices[String(preview.settled[name])];
  return (
    <Select
      label={label}
      hint={hint}
      field={`settings.${name}`}
      value={String(chosen[name] ?? '')}
      onChange={(event) => choose({ ...clears, [name]: event.target.value })}
    >
      {suggested && <option value="">From the question{settled ? `: ${settled}` : ''}</option>}
      {Object.entries(choices).map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </Select>
  );
}

function FlagField({ field: { name, label, hint } }: { field: SettingField }) {
  const [chosen, choose] = useChoices();
  return (
    <div className="sm:col-span-2">
      <Checkbox
        label={label}
        hint={hint}
        checked={chosen[name] === true}
        onChange={(event) => choose({ [name]: event.target.checked })}
      />
    </div>
  );
}
