import { plural, readinessOf, seatNames, type Readiness } from '@council/engine/view';
import { IconRefresh } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { addressed } from '@/api/commands';
import { useTRPCClient } from '@/api/trpc';
import { ModelPicker } from '@/session/model-picker';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { formatMoment } from '@/ui/dates';
import { Dialog } from '@/ui/dialog';
import { Form, FormFault } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { Section } from '@/ui/section';
import { CommandButton } from '../command-button';
import { useRoom } from '../use-room';
import { checkProgress } from '../progress';

const ANCHOR = 'models';

/** For the top of the lobby, since the list is far down it. */
export function UnreadyNotice() {
  const unready = readinessOf(useRoom().state).filter(({ check }) => checkProgress(check).cause);
  if (unready.length === 0) return null;
  return (
    <Notice tone="warn">
      {plural(unready.length, 'model')} failed the check.{' '}
      <a href={`#${ANCHOR}`} className="font-medium underline underline-offset-2">
        See why
      </a>
    </Notice>
  );
}

export function ModelReadiness() {
  const { state, may } = useRoom();
  const models = readinessOf(state);
  if (models.length === 0) return null;
  return (
    <div id={ANCHOR}>
      <Section
        title="Models"
        lead="Each is checked with one small real call."
        aside={
          may('models.check') && (
            <CommandButton
              small
              disabled={models.every(({ check }) => check?.status === 'open')}
              command={{ type: 'models.check' }}
            >
              <IconRefresh aria-hidden /> Check again
            </CommandButton>
          )
        }
      >
        <ul className="divide-y rounded-lg border">
          {models.map((readiness) => (
            <ModelRow key={readiness.model} {...readiness} />
          ))}
        </ul>
      </Section>
    </div>
  );
}

function ModelRow({ model, seats, check }: Readiness) {
  const { state, may, workspaceId } = useRoom();
  const [replacing, setReplacing] = useState(false);
  const { label, tone, cause } = checkProgress(check);
  const names = seatNames(
    state,
    seats.map(({ id }) => id),
  );
  return (
    <li aria-label={model} className="px-3.5 py-2.5">
      <div className="flex min-h-7 items-center gap-2">
        <p className="min-w-0 flex-1 font-medium">{model}</p>
        {may('seat.replace') && (
          <Button small tone={cause ? 'plain' : 'quiet'} onClick={() => setReplacing(true)}>
            Replace
          </Button>
        )}
        <Badge tone={tone} className="shrink-0">
          {label}
        </Badge>
      </div>
      <p className="text-xs text-soft">
        {names}
        {check?.endedAt && ` · checked ${formatMoment(check.endedAt)}`}
      </p>
      {cause && (
        <p className="mt-1 text-xs text-bad first-letter:uppercase">
          <span className="font-medium">{cause}.</span> {check?.calls.at(-1)?.end?.detail}
        </p>
      )}
      {replacing && workspaceId && (
        <Dialog
          title={`Replace ${model}`}
          description={`The new model takes its place in ${names}, and is checked at once.`}
          onClose={() => setReplacing(false)}
        >
          <Replacement workspaceId={workspaceId} model={model} seats={seats} />
        </Dialog>
      )}
    </li>
  );
}

/** It closes with its row, once the old model holds no seat. */
function Replacement({ workspaceId, model: current, seats }: Readiness & { workspaceId: string }) {
  const { state } = useRoom();
  const client = useTRPCClient();
  const [model, setModel] = useState<string>(current);
  const replace = useMutation({
    mutationFn: async () => {
      for (const { id: seatId } of seats) {
        await client.sessions.command.mutate(
          addressed(state.id, { type: 'seat.replace', seatId, model }),
        );
      }
    },
  });
  return (
    <Form onSubmit={() => replace.mutate()} error={replace.error} className="space-y-4">
      <ModelPicker
        workspaceId={workspaceId}
        label="Model"
        field="model"
        value={model}
        onChange={setModel}
      />
      <FormFault />
      <Button type="submit" tone="primary" disabled={model === current || replace.isPending}>
        Use this model
      </Button>
    </Form>
  );
}
