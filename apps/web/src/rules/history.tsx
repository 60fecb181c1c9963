import { IconDownload, IconRestore } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { faultOf } from '@/api/faults';
import { useTRPCClient } from '@/api/trpc';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { formatMoment } from '@/ui/dates';
import { Notice } from '@/ui/notice';
import { useWorkspace } from '@/workspace/use-workspace';
import { ChangeList } from './change-list';
import { exportSet } from './export-set';
import { ReplaceDialog, type Preview } from './replace-dialog';
import type { Editor } from './use-editor';

export function History({ editor: { saved, canEdit } }: { editor: Editor }) {
  const { workspaceId } = useWorkspace();
  const { rules } = useTRPCClient();
  const key = { workspaceId, setId: saved.set.id };
  const [restoring, setRestoring] = useState<Preview>();
  const open = useMutation({
    async mutationFn({ version, to }: { version: number; to: 'export' | 'restore' }) {
      const set = await rules.version.query({ ...key, version });
      if (to === 'export') exportSet(set);
      else setRestoring(await rules.preview.mutate({ workspaceId, set }));
    },
  });

  return (
    <div className="space-y-3">
      {open.error && <Notice tone="bad">{faultOf(open.error).message}</Notice>}
      <ol aria-label="Versions" className="divide-y rounded-lg border bg-surface">
        {saved.history.map(({ version, changes, saved: saving }) => (
          <li key={version} aria-label={`Version ${version}`} className="space-y-2 px-4 py-3">
            <div className="flex items-start gap-1">
              <div className="min-w-0 flex-1">
                <p className="font-medium">
                  Version {version}{' '}
                  {version === saved.set.version && <Badge tone="good">In force</Badge>}
                </p>
                <p className="mt-0.5 text-xs text-soft">
                  {saving ? `${saving.by}, ${formatMoment(saving.at)}` : 'As it ships with Council'}
                </p>
              </div>
              {canEdit && version !== saved.set.version && (
                <Button tone="quiet" small onClick={() => open.mutate({ version, to: 'restore' })}>
                  <IconRestore /> Restore <span className="sr-only">version {version}</span>
                </Button>
              )}
              <Button tone="quiet" small onClick={() => open.mutate({ version, to: 'export' })}>
                <IconDownload /> Export <span className="sr-only">version {version}</span>
              </Button>
            </div>
            {changes.length > 0 && <ChangeList changes={changes} />}
          </li>
        ))}
      </ol>
      {restoring && (
        <ReplaceDialog
          title={`Restore version ${restoring.set.version}?`}
          action="Restore"
          preview={restoring}
          onConfirm={() =>
            rules.restore.mutate({
              ...key,
              version: restoring.set.version,
              basedOn: restoring.basedOn ?? saved.set.version,
            })
          }
          onClose={() => setRestoring(undefined)}
        />
      )}
    </div>
  );
}
