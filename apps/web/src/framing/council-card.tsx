import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTRPC } from '@/api/trpc';
import { toValues } from '@/councils/council-values';
import { DecisionFields } from '@/councils/decision-fields';
import { MeetingFields } from '@/councils/meeting-fields';
import { CrowdWarning, SeatsFields } from '@/councils/seats-fields';
import { decisionSummary, meetingSummary, seatsSummary, turnsSummary } from '@/councils/summaries';
import { TurnsFields } from '@/councils/turns-fields';
import type { Councils, Source } from '@/councils/use-councils';
import { Button } from '@/ui/button';
import { Choices } from '@/ui/choices';
import { Checkbox, Select } from '@/ui/fields';
import { Fold } from '@/ui/fold';
import { Notice } from '@/ui/notice';
import { Card } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import { attendanceOf, canRunAlone, type FormValues } from './form-values';

interface CouncilCardProps {
  councils: Councils;
  onChoose: (id: string) => void;
  onSave: () => void;
}

const choiceOf = ({ id, description, council }: Source) => ({
  value: id,
  label: council.name,
  hint: <span className="line-clamp-2">{description ?? seatsSummary(toValues(council))}</span>,
});

export function CouncilCard({
  councils: { saved, presets, models },
  onChoose,
  onSave,
}: CouncilCardProps) {
  const { register, control, setValue } = useFormContext<FormValues>();
  const [sourceId, council, unattended, takeSeat] = useWatch({
    control,
    name: ['sourceId', 'council', 'unattended', 'takeSeat'],
  });
  const { attended, joining } = attendanceOf({ council, unattended, takeSeat });

  return (
    <Card
      title="Council"
      lead="Ready as it is. Colleagues join by a link."
      aside={
        <Button small onClick={onSave}>
          Save as a council
        </Button>
      }
    >
      <div className="space-y-4">
        <Choices
          legend="Start from"
          className="grid grid-cols-2 gap-2 sm:grid-cols-3"
          value={sourceId}
          onChange={onChoose}
          choices={[...saved, ...presets].map(choiceOf)}
        />
        {models.length === 0 && <OfflineMode />}
        <div className="divide-y border-y">
          <Fold title="Seats" summary={seatsSummary(council)}>
            <SeatsFields models={models} />
          </Fold>
          <Fold title="Turns" summary={turnsSummary(council)}>
            <TurnsFields attended={attended} />
          </Fold>
          <Fold title="Meeting" summary={meetingSummary(council, attended)}>
            <MeetingFields attended={attended} />
          </Fold>
          {attended && <DecisionFold />}
        </div>
        <CrowdWarning seats={council.seats.length + joining} />
        <div className="grid gap-3 sm:grid-cols-2">
          <Checkbox
            label="Take a seat myself"
            hint="To speak and vote, as well as moderate."
            disabled={!attended}
            checked={joining > 0}
            onChange={(event) => setValue('takeSeat', event.target.checked)}
          />
          {canRunAlone(council) && (
            <Checkbox
              label="Let the AI seats run it alone"
              hint="No lobby and no vote. A member can sign it later."
              {...register('unattended')}
            />
          )}
        </div>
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
