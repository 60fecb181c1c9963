import { plural } from '@council/engine/view';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { faultOf, isUnreachable } from '@/api/faults';
import { useTRPCClient } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Form, FormFault } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { useWorkspace } from '@/workspace/use-workspace';
import { ChangeList } from './change-list';
import { DirectionMove, retestsOf, StanceMove } from './moves';
import { useRefreshRules, type Editor } from './use-editor';

export function SaveBar({ editor }: { editor: Editor }) {
  const { changes, error, isChecking, discard, recheck } = editor;
  const [dialog, setDialog] = useState<'save' | 'discard'>();
  const close = () => setDialog(undefined);
  const moved = retestsOf(editor).filter(({ moves }) => moves).length;

  return (
    <>
      {(changes.length > 0 || error) && (
        <section
          aria-label="Unsaved changes"
          className="sticky bottom-3 mt-6 space-y-3 rounded-lg border border-edge bg-surface p-3 shadow-lg"
        >
          {error && <Notice tone="bad">{faultOf(error).message}</Notice>}
          <div className="flex flex-wrap items-center justify-end gap-2">
            <p aria-live="polite" className="min-w-0 flex-1 pl-1 max-sm:basis-full">
              {!error && (
                <>
                  <span className="font-medium">{plural(changes.length, 'unsaved change')}.</span>{' '}
                  <span className="text-soft">
                    {moved > 0 ? `${plural(moved, 'scenario')} affected.` : 'No stance moves.'}
                  </span>
                </>
              )}
            </p>
            <Button tone="quiet" onClick={() => setDialog('discard')}>
              Discard
            </Button>
            {isUnreachable(error) && <Button onClick={() => void recheck()}>Try again</Button>}
            <Button
              tone="primary"
              disabled={isChecking || !!error}
              onClick={() => setDialog('save')}
            >
              Review and save
            </Button>
          </div>
        </section>
      )}
      {dialog === 'save' && <SaveDialog editor={editor} onClose={close} />}
      {dialog === 'discard' && (
        <Dialog title="Discard your changes?" onClose={close}>
          <div className="space-y-4">
            <ChangeList changes={changes} />
            <Button
              tone="danger"
              onClick={() => {
                discard();
                close();
              }}
            >
              Discard them
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function SaveDialog({ editor, onClose }: { editor: Editor; onClose: () => void }) {
  const { saved, set, changes, error, isChecking, isOvertaken, discard } = editor;
  const { workspaceId } = useWorkspace();
  const { rules } = useTRPCClient();
  const refresh = useRefreshRules();
  const { version } = saved.set;
  const save = useMutation({
    async mutationFn() {
      // After a conflict too, which lays the edits over the colleague's version.
      await rules.save.mutate({ workspaceId, set, basedOn: version }).finally(refresh);
      discard();
      onClose();
    },
  });
  const isRebased = isOvertaken && !save.isPending;
  const isMended = isRebased && faultOf(save.error).id === 'rules-changed';
  const moved = retestsOf(editor).filter(({ moves }) => moves);

  return (
    <Dialog
      title={`Save ${set.name}`}
      description="It applies from the next session on. Those that are open or over keep their version."
      onClose={onClose}
    >
      <Form
        onSubmit={save.mutate}
        error={error ?? (isMended ? null : save.error)}
        className="space-y-4"
      >
        {isRebased && (
          <Notice tone="warn" role="alert">
            {saved.history[0]?.saved?.by} saved version {version} while you were editing. Your
            changes are now on top of it: check them, then save.
          </Notice>
        )}
        <ChangeList changes={changes} />
        {moved.map((retest) => (
          <div key={retest.scenario.id} className="space-y-2 rounded-md border p-3">
            <div className="flex flex-wrap justify-between gap-x-3 border-b pb-2 text-xs">
              <h3 className="min-w-0 text-soft">{retest.scenario.name}</h3>
              <DirectionMove retest={retest} />
            </div>
            {retest.seats.map((seat) => seat.moves && <StanceMove key={seat.id} seat={seat} />)}
          </div>
        ))}
        <FormFault />
        <Button type="submit" tone="primary" disabled={save.isPending || isChecking}>
          Save
        </Button>
      </Form>
    </Dialog>
  );
}
