import { Confidence, LIMITS, type Sheet } from '@council/engine/view';
import { Input } from '@/ui/fields';
import { isUnnamed, NEW_OPTION } from '../dock/position-fields';
import { useRoom } from '../use-room';
import { asChoices, Segments } from './segments';
import type { SheetDraft } from './sheet-draft';

interface PositionChoiceProps {
  kind: NonNullable<Sheet['stance']>;
  draft: SheetDraft;
  /** A turn that declared no position would leave the seat's standing, so that is not offered. */
  declared: boolean;
  edit: (changes: Partial<SheetDraft>) => void;
}

export function PositionChoice({ kind, draft, declared, edit }: PositionChoiceProps) {
  const { options } = useRoom().state;
  const proposes = kind === 'proposal' && options.length < LIMITS.options;
  const choices = [
    ...options.map(({ id, label }) => ({ value: id, label })),
    ...(proposes ? [{ value: NEW_OPTION, label: 'Something else' }] : []),
  ];
  return (
    <>
      {options.length > 0 && (
        <Segments
          label="You back"
          field="position"
          optional={!declared}
          choices={choices}
          value={draft.position}
          onChange={(position) => edit({ position })}
        />
      )}
      {proposes && (options.length === 0 || draft.position === NEW_OPTION) && (
        <Input
          label="Your answer"
          name="newOption"
          optional={options.length === 0}
          placeholder="In a few words"
          hint={isUnnamed(draft) && 'Name your answer before you send.'}
          value={draft.newOption}
          onChange={({ target: { value } }) =>
            edit({ newOption: value, position: value || options.length > 0 ? NEW_OPTION : '' })
          }
        />
      )}
      <Segments
        label="How sure you are"
        optional
        choices={asChoices(Confidence.options.toReversed())}
        value={draft.confidence}
        onChange={(confidence) => edit({ confidence })}
      />
    </>
  );
}
