import { setUpOf, type Cast, type SettingField } from '@council/engine/view';
import { IconChevronRight } from '@tabler/icons-react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { Badge } from '@/ui/badge';
import { Checkbox, Input, Select } from '@/ui/fields';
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
  const {
    fields = [],
    chairless,
    ruleSet,
  } = setUpOf(useWatch({ control, name: 'council.protocol' }));
  const { chair, checker } = preview.defaults;
  return (
    <div className="grid items-start gap-4 sm:grid-cols-2">
      <Stages outline={preview.outline} />
      {fields
        .filter(({ choices }) => choices)
        .map((field) => (
          <ChoiceField key={field.name} field={field} preview={preview} />
        ))}
      {fields
        .filter(({ figure }) => figure)
        .map((field) => (
          <FigureField key={field.name} field={field} preview={preview} />
        ))}
      {!chairless && (
        <HolderPicker
          name="council.chair"
          label={ruleSet ? 'Chair, who explains the direction' : 'Chair, who writes the conclusion'}
          field="chair.model"
          otherwise={holders(chair)}
        />
      )}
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
        .filter(({ choices, figure }) => !choices && !figure)
        .map((field) => (
          <FlagField key={field.name} field={field} preview={preview} />
        ))}
    </div>
  );
}

function Stages({ outline }: Pick<Preview, 'outline'>) {
  if (!outline?.stages.length) return null;
  return (
    <ol aria-label="Phases" className="flex flex-wrap items-center gap-1 text-xs sm:col-span-2">
      {[...outline.stages.map(({ title }) => title), outline.conclusion].map((title, at) => (
        <li key={title} className="flex items-center gap-1">
          {at > 0 && <IconChevronRight className="size-3 text-soft" aria-hidden />}
          <Badge>{title}</Badge>
        </li>
      ))}
    </ol>
  );
}

const OVERRULED = 'Set by the shorthand in the question.';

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
  const isOverruled = preview.overruled.has(name);
  const unchosen = suggested ? '' : preview.settled[name];
  const value = String(isOverruled ? preview.settled[name] : (chosen[name] ?? unchosen));
  const settled = !value && preview.question && choices[String(preview.settled[name])];
  return (
    <Select
      label={label}
      hint={isOverruled ? OVERRULED : hint}
      field={`settings.${name}`}
      disabled={isOverruled}
      value={value}
      onChange={(event) => choose({ ...clears, [name]: event.target.value })}
    >
      {suggested && <option value="">From the question{settled ? `: ${settled}` : ''}</option>}
      {Object.entries(choices).map(([id, text]) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </Select>
  );
}

/** Left empty, it follows the server's default, which it shows. */
function FigureField({ field: { name, label, hint, applies }, preview }: ChoiceFieldProps) {
  const [chosen, choose] = useChoices();
  const value = String(chosen[name] ?? '');
  if (applies?.(preview.settled) === false && !value) return null;
  return (
    <Input
      label={label}
      hint={hint}
      inputMode="decimal"
      field={`settings.${name}`}
      placeholder={`Default: ${String(preview.settled[name])}`}
      value={value}
      onChange={(event) => choose({ [name]: event.target.value })}
    />
  );
}

function FlagField({ field: { name, label, hint }, preview }: ChoiceFieldProps) {
  const [chosen, choose] = useChoices();
  const isOverruled = preview.overruled.has(name);
  return (
    <div className="sm:col-span-2">
      <Checkbox
        label={label}
        hint={isOverruled ? OVERRULED : hint}
        disabled={isOverruled}
        checked={(isOverruled ? preview.settled : chosen)[name] === true}
        onChange={(event) => choose({ [name]: event.target.checked })}
      />
    </div>
  );
}
