import type { RuleSet } from '@council/engine/view';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTRPC } from '@/api/trpc';
import { DecisionFields } from '@/councils/decision-fields';
import { MeetingFields } from '@/councils/meeting-fields';
import { usePreview } from '@/councils/preview';
import { ProtocolChoices } from '@/councils/protocol-choices';
import { RulesFields } from '@/councils/rules-fields';
import { CastNotes, Seating } from '@/councils/seating';
import { CrowdWarning } from '@/councils/seats-fields';
import { StageFields } from '@/councils/stage-fields';
import {
  decisionSummary,
  meetingSummary,
  rulesSummary,
  seatsSummary,
  turnsSummary,
} from '@/councils/summaries';
import { TurnsFields } from '@/councils/turns-fields';
import { reviewUnder, type Councils } from '@/councils/use-councils';
import { Button } from '@/ui/button';
import { Checkbox, Select } from '@/ui/fields';
import { Fold } from '@/ui/fold';
import { Notice } from '@/ui/notice';
import { Card } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import { attendanceOf, type FormValues } from './form-values';
import { toFraming } from './framing-value';
import { SourceSelect } from './source-select';

interface CouncilCardProps {
  councils: Councils;
  onChoose: (id: string) => void;
  onChooseProtocol: (protocol: string) => void;
  onSave: () => void;
}

export function CouncilCard({ councils, onChoose, onChooseProtocol, onSave }: CouncilCardProps) {
  const { supply } = councils;
  const { register, control, setValue } = useFormContext<FormValues>();
  const [sourceId, framing, council, unattended, takeSeat] = useWatch({
    control,
    name: ['sourceId', 'framing', 'council', 'unattended', 'takeSeat'],
  });
  const preview = usePreview(supply, toFraming(framing));
  const { attended, joining, canRunAlone, needsNoRoom } = attendanceOf({
    framing,
    council,
    unattended,
    takeSeat,
  });
  const isRuled = preview.protocol.ruleSet !== undefined;

  /** A preset is named for its rule set, and must not lend that name to another's session. */
  function follow(set: RuleSet): void {
    if (!isRuled || councils.saved.some(({ id }) => id === sourceId)) return;
    const { source, name } = reviewUnder(councils.presets, set);
    setValue('sourceId', source.id);
    setValue('council.name', name);
  }

  const rules = (
    <Fold
      title="Rules"
      summary={rulesSummary(preview)}
      startsOpen={isRuled || preview.ruleProblems.length > 0}
    >
      <RulesFields supply={supply} preview={preview} onChooseSet={follow} />
    </Fold>
  );

  return (
    <Card
      title="Council"
      lead={`Ready as it is.${attended ? ' Colleagues join by a link.' : ''}`}
      aside={
        <Button small onClick={onSave}>
          Save as a council
        </Button>
      }
    >
      <div className="space-y-4">
        <ProtocolChoices supply={supply} value={council.protocol} onChange={onChooseProtocol} />
        {supply.defaultModels.length === 0 && !isRuled && <OfflineMode />}
        <CastNotes preview={preview} />
        <div className="divide-y border-y">
          <SourceSelect councils={councils} value={sourceId} onChange={onChoose} />
          {isRuled && rules}
          {preview.protocol.mostSeats !== 0 && (
            <Fold title="Seats" summary={seatsSummary(council, preview)}>
              <Seating supply={supply} preview={preview} />
            </Fold>
          )}
          {!isRuled && rules}
          <Fold
            title={preview.outline ? 'Phases' : 'Turns'}
            summary={turnsSummary(council, preview)}
          >
            {preview.outline ? (
              <StageFields preview={preview} />
            ) : (
              <TurnsFields attended={attended} />
            )}
          </Fold>
          <Fold title="Meeting" summary={meetingSummary(council, preview, attended)}>
            <MeetingFields protocol={preview.protocol} attended={attended} />
          </Fold>
          {attended && <DecisionFold />}
        </div>
        <CrowdWarning seats={preview.cast.seats.length + joining} />
        {needsNoRoom ? (
          <p className="text-xs text-soft">
            It is answered at once, with no lobby and no vote. A member can sign it later.
          </p>
        ) : (
          <div className="grid gap-3 sm:grid-cols-2">
            <Checkbox
              label="Take a seat myself"
              hint="To speak and vote, as well as moderate."
              disabled={!attended}
              checked={joining > 0}
              onChange={(event) => setValue('takeSeat', event.target.checked)}
            />
            {canRunAlone && (
              <Checkbox
                label={`Let the ${isRuled ? 'rule' : 'AI'} seats run it alone`}
                hint="No lobby and no vote. A member can sign it later."
                {...register('unattended')}
              />
            )}
          </div>
        )}
      </div>
    </Card>
  );
}

function DecisionFold() {
  const { me, workspaceId } = useWorkspace();
  const { control, setValue } = useFormContext<FormValues>();
  const [council, deciderId] = useWatch({ control, name: ['council', 'deciderId'] });
  const members = useQuery(useTRPC().members.list.queryOptions({ workspaceId }));
  const others = members.data?.filter(({ id, can }) => can.convene && id !== me.id) ?? [];
  const deciders = [me, ...others];
  const decider = deciders.find(({ id }) => id === deciderId);

  return (
    <Fold title="Decision" summary={decisionSummary(council, decider?.name ?? 'The decider')}>
      <DecisionFields
        decider={
          <Select
            label="Decider"
            name="deciderId"
            hint="Signs the decision."
            value={deciderId}
            onChange={(event) => setValue('deciderId', event.target.value)}
          >
            {!decider && <option value={deciderId}>Choose someone</option>}
            {deciders.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        }
      />
    </Fold>
  );
}

function OfflineMode() {
  const { workspace } = useWorkspace();
  return (
    <Notice>
      <strong className="font-medium text-ink">Offline mode.</strong> No model is connected, so AI
      seats quote the brief and ask what it leaves out. They take no position and do not vote.{' '}
      {workspace.can.manage && (
        <Link
          href={`/w/${workspace.id}/settings/models`}
          target="_blank"
          className="text-accent underline underline-offset-2"
        >
          Connect a model
        </Link>
      )}
    </Notice>
  );
}
