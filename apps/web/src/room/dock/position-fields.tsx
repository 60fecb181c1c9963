import { Confidence, LIMITS } from '@council/engine/view';
import type { ComponentProps } from 'react';
import { Input, Select } from '@/ui/fields';
import type { Drafts } from '../drafts';
import { useRoom } from '../use-room';

export const NEW_OPTION = 'new';

type PositionDraft = Record<Exclude<keyof Drafts['speech'], 'speech'>, string>;

export const isUnnamed = ({ position, newOption }: PositionDraft): boolean =>
  position === NEW_OPTION && newOption.trim() === '';

/** As a turn's answer takes it. */
export function positionAnswer({ position, newOption, confidence }: PositionDraft) {
  const proposing = position === NEW_OPTION;
  return {
    position: proposing ? null : position || null,
    newOption: proposing ? newOption : null,
    confidence: confidence || null,
  };
}

interface PositionFieldsProps {
  backing: PositionDraft;
  bind: (
    field: keyof PositionDraft,
  ) => Pick<ComponentProps<'input'> & ComponentProps<'select'>, 'name' | 'value' | 'onChange'>;
  /** A turn that declared no position would leave the seat's standing, so that is not offered. */
  declared: boolean;
}

export function PositionFields({ backing, bind, declared }: PositionFieldsProps) {
  const { options, rules } = useRoom().state;
  const { position } = backing;
  // Where rules decide, an option that a seat proposed could lead nowhere.
  const mayPropose = !rules?.decides && options.length < LIMITS.options;
  if (options.length === 0 && !mayPropose) return null;
  return (
    <>
      <Select
        label="Position"
        hideLabel
        className="flex-1 basis-36 sm:max-w-72"
        {...bind('position')}
        value={position}
      >
        {!declared && <option value="">No position</option>}
        {options.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
        {mayPropose && <option value={NEW_OPTION}>Propose a new option…</option>}
      </Select>
      {position === NEW_OPTION && (
        <Input
          label="New option"
          hideLabel
          placeholder="In a few words"
          hint={isUnnamed(backing) && 'Name the option before you send.'}
          className="flex-1 basis-52"
          {...bind('newOption')}
        />
      )}
      {position && (
        <Select
          label="Confidence"
          hideLabel
          className="flex-1 basis-28 sm:max-w-44"
          {...bind('confidence')}
        >
          <option value="">How sure?</option>
          {Confidence.options.map((level) => (
            <option key={level} value={level}>
              {level} confidence
            </option>
          ))}
        </Select>
      )}
    </>
  );
}
