import { SAMPLE_STATEMENT } from '@council/engine/view';
import { IconFlask } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { faultOf } from '@/api/faults';
import { useTRPC } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TONES } from '@/ui/tone';
import { useWorkspace } from '@/workspace/use-workspace';

export function SampleBanner() {
  const { workspace } = useWorkspace();
  if (!workspace.sample) return null;
  return (
    <aside aria-label="Sample workspace" className={clsx('border-b', TONES.accent)}>
      <div className="mx-auto flex max-w-4xl flex-wrap items-center gap-x-3 gap-y-2 px-4 py-2">
        <IconFlask aria-hidden className="max-sm:hidden" />
        <p className="min-w-64 flex-1">{SAMPLE_STATEMENT}</p>
        {workspace.can.manage && <RemoveSample />}
      </div>
    </aside>
  );
}

function RemoveSample() {
  const { workspaceId } = useWorkspace();
  const remove = useMutation(
    // A fresh page, so that nothing of the workspace stays in the cache.
    useTRPC().sample.remove.mutationOptions({ onSuccess: () => location.assign('/') }),
  );
  const fault = remove.error && faultOf(remove.error);
  return (
    <>
      <Button
        small
        disabled={remove.isPending || remove.isSuccess}
        onClick={() => remove.mutate({ workspaceId })}
      >
        Remove the sample
      </Button>
      {fault && (
        <Dialog
          title="The sample was not removed"
          description={fault.message}
          onClose={remove.reset}
        >
          <div className="flex gap-2">
            {fault.id === 'holds-own-work' && (
              <Button
                tone="danger"
                onClick={() => remove.mutate({ workspaceId, withOwnWork: true })}
              >
                Remove it all
              </Button>
            )}
            <Button onClick={remove.reset}>Keep it</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
