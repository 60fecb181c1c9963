'use client';

import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { FormProvider, useController, useWatch } from 'react-hook-form';
import { addressed } from '@/api/commands';
import { useTRPCClient } from '@/api/trpc';
import { weighsOptions } from '@/councils/council-values';
import { useCouncils, type Councils } from '@/councils/use-councils';
import { Button } from '@/ui/button';
import { Form, FormFault } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { Loaded, Loading } from '@/ui/query-states';
import { Card, PageTitle } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import { CouncilCard } from './council-card';
import { Estimate } from './estimate';
import { FactsCard } from './facts-card';
import { FramingFields } from './framing-fields';
import { attendanceOf, statedFacts, toCouncilFile, type FormValues } from './form-values';
import { Precedent } from './precedent/precedent';
import { ReconveningNotice } from './reconvening/reconvening-notice';
import { useReconvening, type Reconvening } from './reconvening/use-reconvening';
import { SaveCouncilDialog } from './save-council-dialog';
import { Suggestion } from './suggestion';
import { useFramingForm } from './use-framing-form';

export function Framing() {
  const reconvening = useReconvening();
  return (
    <div className="mx-auto max-w-3xl">
      <PageTitle>New session</PageTitle>
      <Loaded query={useCouncils()}>
        {(councils) =>
          reconvening ? <FramingForm councils={councils} reconvening={reconvening} /> : <Loading />
        }
      </Loaded>
    </div>
  );
}

function FramingForm({ councils, reconvening }: { councils: Councils; reconvening: Reconvening }) {
  const { workspaceId } = useWorkspace();
  const client = useTRPCClient();
  const router = useRouter();
  const { form, choose, chooseProtocol, displaced, discard } = useFramingForm(
    councils,
    reconvening,
  );
  const [reading, setReading] = useState(false);
  const [saving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState<unknown>();
  const { attended } = useWatch({ control: form.control, compute: attendanceOf });

  const open = useMutation({
    onMutate: () => setRefusal(undefined),
    onError: setRefusal,
    mutationFn: async (values: FormValues) => {
      const { sessionId } = await client.sessions.create.mutate({
        workspaceId,
        council: { ...toCouncilFile(values), facts: statedFacts(values, councils.supply) },
        supersedes: values.supersedes?.id,
        ...(attended ? { deciderId: values.deciderId } : { unattended: true }),
      });
      // The room exists by now. Should the seat be refused, its lobby offers one again.
      if (attendanceOf(values).joining > 0)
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
        error={refusal}
        className="space-y-5"
      >
        {reconvening.fault && <Notice tone="warn">{reconvening.fault}</Notice>}
        <ReconveningNotice displaced={displaced} />
        <QuestionCard onBusy={setReading} onTake={chooseProtocol} />
        <CouncilCard
          councils={councils}
          onChoose={choose}
          onChooseProtocol={chooseProtocol}
          onSave={() => setSaving(true)}
        />
        <FactsCard supply={councils.supply} />
        <div className="sticky bottom-0 space-y-3 border-t bg-page py-3">
          <FormFault />
          <div className="flex justify-between gap-2 max-sm:flex-col sm:items-center sm:gap-4">
            <Estimate supply={councils.supply} />
            <Button
              type="submit"
              tone="primary"
              disabled={reading || open.isPending || open.isSuccess}
            >
              {attended ? 'Open the room' : 'Run it now'}
            </Button>
          </div>
        </div>
      </Form>
      {saving && <SaveCouncilDialog onRefused={setRefusal} onClose={() => setSaving(false)} />}
    </FormProvider>
  );
}

interface QuestionCardProps {
  onBusy: (busy: boolean) => void;
  onTake: (protocol: string) => void;
}

function QuestionCard({ onBusy, onTake }: QuestionCardProps) {
  const { workspaceId } = useWorkspace();
  const { field } = useController<FormValues, 'framing'>({ name: 'framing' });
  const protocol = useWatch<FormValues, 'council.protocol'>({ name: 'council.protocol' });
  return (
    <Card title="What is being decided" lead="Only the question is required.">
      <FramingFields
        workspaceId={workspaceId}
        value={field.value}
        onChange={field.onChange}
        onBusy={onBusy}
        withOptions={weighsOptions(protocol)}
        underQuestion={
          <>
            <Suggestion onTake={onTake} />
            <Precedent framing={field.value} onChange={field.onChange} />
          </>
        }
      />
    </Card>
  );
}
