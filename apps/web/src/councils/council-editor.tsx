'use client';

import { clip, LIMITS, type Council } from '@council/engine/view';
import { useMutation } from '@tanstack/react-query';
import { useParams, useRouter, useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { FormProvider, useController, useForm } from 'react-hook-form';
import { faultOf } from '@/api/faults';
import { useTRPCClient } from '@/api/trpc';
import { Button, ButtonLink } from '@/ui/button';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { filled } from '@/ui/lines';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/query-states';
import { Card, PageTitle } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import { toCouncil, toValues } from './council-values';
import { CriteriaList } from './criteria-list';
import { DecisionFields } from './decision-fields';
import { LineupCards } from './lineup-cards';
import { MeetingFields } from './meeting-fields';
import { findSource, useCouncils, type Councils, type SavedCouncil } from './use-councils';

/** A new council, a copy of the one named by `?from=`, or the one named in the path. */
export function CouncilEditor() {
  const { councilId } = useParams<{ councilId?: string }>();
  return (
    <div className="mx-auto max-w-3xl">
      <PageTitle>{councilId ? 'Edit council' : 'New council'}</PageTitle>
      <Loaded query={useCouncils()}>
        {(councils) => <Opened councils={councils} councilId={councilId} />}
      </Loaded>
    </div>
  );
}

const copyName = (name: string) => `${clip(name, LIMITS.name - ' copy'.length)} copy`;

function Opened({ councils, councilId }: { councils: Councils; councilId?: string }) {
  const { first } = councils;
  const original = findSource(councils, useSearchParams().get('from'));
  // As it was on opening, whatever a colleague does to it meanwhile.
  const [saved] = useState(councils.saved.find(({ id }) => id === councilId));

  if (saved) return <EditorForm start={saved.council} saved={saved} councils={councils} />;
  if (councilId)
    return <Notice tone="bad">This council does not exist. It may have been deleted.</Notice>;
  const start = original
    ? { ...original.council, name: copyName(original.council.name) }
    : { ...first.council, name: '' };
  return <EditorForm start={start} councils={councils} />;
}

interface EditorFormProps {
  start: Council;
  saved?: SavedCouncil;
  councils: Councils;
}

function EditorForm({ start, saved, councils }: EditorFormProps) {
  const { workspaceId } = useWorkspace();
  const client = useTRPCClient();
  const router = useRouter();
  const list = `/w/${workspaceId}/councils`;

  const form = useForm({ defaultValues: { council: toValues(start), criteria: start.criteria } });
  const { control, register, getValues, setValue, formState } = form;
  const { field: criteria } = useController({ control, name: 'criteria' });
  useLeaveWarning(formState.isDirty);

  const [over, setOver] = useState(saved);
  const save = useMutation({
    async mutationFn(target: SavedCouncil | undefined) {
      const council = { ...toCouncil(getValues('council')), criteria: filled(criteria.value) };
      await (target
        ? client.councils.update.mutate({
            workspaceId,
            id: target.id,
            revision: target.revision,
            council,
          })
        : client.councils.create.mutate({ workspaceId, council }));
      router.push(list);
    },
  });

  function saveAsCopy() {
    setValue('council.name', copyName(getValues('council.name')));
    setOver(undefined);
    save.mutate(undefined);
  }

  return (
    <FormProvider {...form}>
      <Form final onSubmit={() => save.mutate(over)} error={save.error} className="space-y-5">
        <Card title="Council" lead="Everyone who can open a session here can use it and change it.">
          <div className="space-y-4">
            <Input label="Name" placeholder="Pricing council" {...register('council.name')} />
            <CriteriaList value={criteria.value} onChange={criteria.onChange} />
          </div>
        </Card>
        <LineupCards councils={councils} />
        <Card title="Meeting">
          <MeetingFields />
        </Card>
        <Card title="Decision">
          <DecisionFields />
        </Card>
        <div className="sticky bottom-0 space-y-3 border-t bg-page py-3">
          <FormFault />
          <div className="flex justify-end gap-2">
            <ButtonLink tone="quiet" href={list}>
              Cancel
            </ButtonLink>
            {save.error && faultOf(save.error).id === 'council-changed' && (
              <Button onClick={saveAsCopy}>Save mine as a copy</Button>
            )}
            <Button type="submit" tone="primary" disabled={save.isPending || save.isSuccess}>
              Save
            </Button>
          </div>
        </div>
      </Form>
    </FormProvider>
  );
}

function useLeaveWarning(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return undefined;
    const warn = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [unsaved]);
}
