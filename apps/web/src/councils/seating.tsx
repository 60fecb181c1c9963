import { challengeSetUp, setUpOf, type Supply } from '@council/engine/view';
import { useFormContext, useWatch } from 'react-hook-form';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { DEFAULT, holderOf, seatValues, type CouncilForm } from './council-values';
import { HolderPicker } from './holder-picker';
import { KeptSeats } from './kept-seats';
import { LensFields, PanelField } from './lens-fields';
import type { Preview } from './preview';
import { SeatsFields } from './seats-fields';

interface SeatingProps {
  supply: Supply;
  preview: Preview;
}

/** A council's seats: its own list, or else its protocol's. */
export function Seating({ supply, preview }: SeatingProps) {
  const { control, setValue } = useFormContext<CouncilForm>();
  const [id, listed] = useWatch({ control, name: ['council.protocol', 'council.listed'] });
  const protocol = setUpOf(id);
  if (protocol.ruleSet) return <KeptSeats preview={preview} />;
  if (!listed) return <ProtocolSeats preview={preview} />;
  return (
    <SeatsFields protocol={protocol} seated={preview.cast.seats} models={supply.defaultModels}>
      {protocol.seatsFollowQuestion && (
        <Button small tone="quiet" onClick={() => setValue('council.listed', false, EDIT)}>
          Back to a panel
        </Button>
      )}
    </SeatsFields>
  );
}

const EDIT = { shouldDirty: true };

function defaultFor({ seatModels }: Preview): string {
  const [only = 'offline', another] = new Set(seatModels);
  return another ? 'one from each provider' : only;
}

function ProtocolSeats({ preview }: { preview: Preview }) {
  const { getValues, setValue } = useFormContext<CouncilForm>();
  const hasLenses = preview.protocol.id === challengeSetUp.id;

  /** Writes out who sits now, the chair and the checker too, since their defaults turn on the list. */
  function list(): void {
    const { seats, chair, checker = {} } = preview.cast;
    const council = getValues('council');
    const listed = {
      listed: true,
      seats: seats.map(seatValues),
      model: DEFAULT,
      chair: council.model === DEFAULT ? council.chair : holderOf(chair, DEFAULT),
      checker: holderOf(checker, DEFAULT),
      choices: hasLenses ? { ...council.choices, seats: '' } : council.choices,
    };
    setValue('council', { ...council, ...listed }, EDIT);
  }

  return (
    <div className="space-y-4">
      <div className="grid items-start gap-4 sm:grid-cols-2">
        {hasLenses && <PanelField preview={preview} />}
        <HolderPicker
          name="council.model"
          label="Model for every seat"
          field="council.model"
          otherwise={{ [DEFAULT]: `Default: ${defaultFor(preview)}` }}
        />
      </div>
      {hasLenses && <LensFields preview={preview} />}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <Button small onClick={list}>
          Edit seat by seat
        </Button>
        <span className="text-xs text-soft">
          To seat a person, mix models or add a {hasLenses ? 'lens' : 'seat'}.
        </span>
      </div>
    </div>
  );
}

/** What the protocol has to say of who sits, such as a model family that is missing or doubled. */
export function CastNotes({ preview: { notes } }: { preview: Preview }) {
  return notes.length > 0 && <Notice tone="warn">{notes.join('\n')}</Notice>;
}
