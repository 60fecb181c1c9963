import { LENS_IDS, LENSES, PANEL_NAMES } from '@council/engine/view';
import { Checkbox } from '@/ui/fields';
import type { Preview } from './preview';
import { ChoiceField, useChoices } from './stage-fields';

const PANEL = { name: 'panel', label: 'Panel', choices: PANEL_NAMES, suggested: true };

export function PanelField({ preview }: { preview: Preview }) {
  const [{ panel, seats }] = useChoices();
  function hint(): string | undefined {
    if (preview.overruled.has('seats')) return 'The seats in the question overrule it.';
    if (seats) return 'The seats that you ticked overrule it.';
    return panel || preview.question ? undefined : 'Until there is a question, Core is shown.';
  }
  return (
    <ChoiceField field={{ ...PANEL, hint: hint() }} preview={preview} clears={{ seats: '' }} />
  );
}

/** Challenge's nine seats, with those ticked that would sit. */
export function LensFields({ preview }: { preview: Preview }) {
  const [, choose] = useChoices();
  const sitting = preview.cast.seats.flatMap(({ part }) => part ?? []);
  const toggle = (id: string) =>
    choose({ seats: LENS_IDS.filter((one) => sitting.includes(one) !== (one === id)) });
  return (
    <fieldset
      disabled={preview.overruled.has('seats') || preview.overruled.has('panel')}
      className="grid gap-x-4 gap-y-3 sm:grid-cols-2"
    >
      <legend className="sr-only">Seats</legend>
      {LENS_IDS.map((id) => (
        <Checkbox
          key={id}
          label={LENSES[id].name}
          hint={LENSES[id].charter}
          checked={sitting.includes(id)}
          disabled={sitting.length === 1 && sitting.includes(id)}
          onChange={() => toggle(id)}
        />
      ))}
    </fieldset>
  );
}
