import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { useWorkspace } from '@/workspace/use-workspace';
import { exactDollars, useRefreshOverview } from './overview';

export function CapForm({ cap }: { cap: number | null }) {
  const { workspaceId } = useWorkspace();
  const refresh = useRefreshOverview();
  const [draft, setDraft] = useState<string>();
  const typed = draft ?? (cap === null ? '' : exactDollars(cap));
  const setCap = useMutation(
    useTRPC().costs.setCap.mutationOptions({
      async onSuccess() {
        await refresh();
        setDraft(undefined);
      },
    }),
  );

  return (
    <Form
      onSubmit={() => setCap.mutate({ workspaceId, cap: typed })}
      error={setCap.error}
      className="mt-5 space-y-2 border-t pt-4"
    >
      <div className="flex flex-wrap items-start gap-x-2">
        <Input
          label="Monthly cap"
          name="cap"
          inputMode="decimal"
          autoComplete="off"
          placeholder="None"
          className="w-36 sm:w-52"
          value={typed}
          onChange={(event) => setDraft(event.target.value)}
        />
        <div className="mt-6.5 flex gap-2">
          <Button type="submit" tone="primary" disabled={setCap.isPending}>
            Set cap
          </Button>
          {cap !== null && (
            <Button
              disabled={setCap.isPending}
              onClick={() => setCap.mutate({ workspaceId, cap: null })}
            >
              Remove cap
            </Button>
          )}
        </div>
      </div>
      <FormFault />
      <p className="text-xs text-soft">
        In US dollars. A room pauses before any call that could take the month past the cap. Calls
        of unknown price are not counted against a cap.
      </p>
    </Form>
  );
}
