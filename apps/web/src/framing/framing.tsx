'use client';

import { ModelName, PROVIDER_NAMES, splitModelName } from '@council/engine/view';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { FormProvider, useFormContext, useWatch } from 'react-hook-form';
import { addressed } from '@/api/commands';
import { useTRPC, useTRPCClient } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Form, FormFault } from '@/ui/form';
import { Loaded } from '@/ui/query-states';
import { PageTitle } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import { CouncilCard } from './council-card';
import { DecisionCard } from './decision-card';
import { initialValues, toCouncilFile, type FramingValues, type Preset } from './framing-values';
import { QuestionCard } from './question-card';
import { TurnsCard } from './turns-card';
import { useFramingForm } from './use-framing-form';

export function Framing() {
  const { workspaceId } = useWorkspace();
  const trpc = useTRPC();
  const presets = useQuery(trpc.sessions.presets.queryOptions({ workspaceId }));
  // Never from the cache: the form starts from these models, and a key may just have been added.
  const models = useQuery(trpc.models.available.queryOptions({ workspaceId }, { gcTime: 0 }));
  return (
    <div className="mx-auto max-w-3xl">
      <PageTitle>New session</PageTitle>
      <Loaded query={presets}>
        {(list) => (
          <Loaded query={models}>
            {({ defaults }) =>
              list[0] && <FramingForm first={list[0]} presets={list} models={defaults} />
            }
          </Loaded>
        )}
      </Loaded>
    </div>
  );
}

function FramingForm({
  first,
  presets,
  models,
}: {
  first: Preset;
  presets: readonly Preset[];
  models: readonly string[];
}) {
  const { me, workspaceId } = useWorkspace();
  const client = useTRPCClient();
  const router = useRouter();
  const { form, discard } = useFramingForm(() => initialValues(first, models, me.id));

  const open = useMutation({
    mutationFn: async (values: FramingValues) => {
      const council = toCouncilFile(values);
      const { sessionId } = await client.sessions.create.mutate({
        workspaceId,
        council,
        deciderId: values.deciderId,
      });
      // The room exists by now. Should the seat be refused, its lobby offers one again.
      if (values.takeSeat)
        await client.sessions.command
          .mutate(addressed(sessionId, { type: 'seat.take' }))
          .catch(() => {});
      discard();
      router.push(`/s/${sessionId}`);
    },
  });

  return (
    <FormProvider {...form}>
      <Form
        final
        onSubmit={() => open.mutate(form.getValues())}
        error={open.error}
        className="space-y-5"
      >
        <QuestionCard />
        <CouncilCard presets={presets} models={models} />
        <TurnsCard />
        <DecisionCard />
        <div className="sticky bottom-0 space-y-3 border-t bg-page py-3">
          <FormFault />
          <div className="flex items-center justify-between gap-4">
            <Recipients />
            <Button type="submit" tone="primary" disabled={open.isPending || open.isSuccess}>
              Open the room
            </Button>
          </div>
        </div>
      </Form>
    </FormProvider>
  );
}

function Recipients() {
  const { control, getValues } = useFormContext<FramingValues>();
  useWatch({ control, name: ['council', 'chair', 'moderator'] });
  const { seats, chair, moderator } = toCouncilFile(getValues());
  const vendors = [...seats, chair, moderator].flatMap(({ model }) => {
    const name = ModelName.safeParse(model).data;
    return name ? PROVIDER_NAMES[splitModelName(name).provider] : [];
  });
  return (
    <p className="text-xs text-soft">
      {vendors.length > 0
        ? `The question, the brief and the turns go to: ${[...new Set(vendors)].join(', ')}.`
        : 'No text leaves this server.'}
    </p>
  );
}
