import { useRef } from 'react';
import { useFormContext } from 'react-hook-form';
import { Card } from '@/ui/section';
import { keepingSeats, toValues, type CouncilForm, type CouncilValues } from './council-values';
import { usePreview } from './preview';
import { ProtocolChoices } from './protocol-choices';
import { RulesFields } from './rules-fields';
import { CastNotes, Seating } from './seating';
import { CrowdWarning } from './seats-fields';
import { StageFields } from './stage-fields';
import { TurnsFields } from './turns-fields';
import { firstPreset, type Councils } from './use-councils';

/** The editor's cards for the protocol, and for what goes with it: its seats and its settings. */
export function LineupCards({ councils }: { councils: Councils }) {
  const { supply } = councils;
  const { getValues, reset } = useFormContext<CouncilForm>();
  const preview = usePreview(supply);
  const { protocol, outline, cast } = preview;
  // So that a look at another protocol loses no charter.
  const left = useRef(new Map<string, CouncilValues>());

  function choose(id: string): void {
    const values = getValues();
    const { name, meeting, decision, costCap } = values.council;
    left.current.set(protocol.id, structuredClone(values.council));
    const next = left.current.get(id) ?? toValues(firstPreset(councils, id).council);
    const council = { ...keepingSeats(values.council, next), name, meeting, decision, costCap };
    reset({ ...values, council }, { keepDefaultValues: true });
  }

  const rules = (
    <Card title="Rules">
      <RulesFields supply={supply} preview={preview} />
    </Card>
  );

  return (
    <>
      <Card title="Protocol" lead="How the seats work on a question.">
        <ProtocolChoices supply={supply} value={protocol.id} onChange={choose} />
      </Card>
      {protocol.ruleSet && rules}
      {protocol.mostSeats !== 0 && (
        <Card
          title="Seats"
          lead={`${outline ? '' : 'In speaking order. '}Colleagues add their own in the lobby, or take one kept for a person.`}
        >
          <div className="space-y-3">
            <Seating supply={supply} preview={preview} />
            <CastNotes preview={preview} />
            <CrowdWarning seats={cast.seats.length} />
          </div>
        </Card>
      )}
      {!protocol.ruleSet && rules}
      <Card title={outline ? 'Phases' : 'Turns'}>
        {outline ? <StageFields preview={preview} /> : <TurnsFields />}
      </Card>
    </>
  );
}
