import type { CheckedLedger } from '@council/api/audit';
import { formatCount, SIGNED_LOG_FORMAT } from '@council/engine/view';
import { IconDownload } from '@tabler/icons-react';
import { Button } from '@/ui/button';
import { download } from '@/ui/download';
import { Notice } from '@/ui/notice';

export function Verdict({ lines, damage }: CheckedLedger) {
  if (damage) {
    return (
      <Notice tone="bad">
        <p className="font-medium">The ledger has been altered. {damage.problem}</p>
        <p>Council never changes an entry, so look at who can reach its database.</p>
      </Notice>
    );
  }

  const checked = lines.length === 1 ? 'its one entry' : `all ${formatCount(lines.length)} entries`;
  return (
    <>
      {lines.length > 0 && (
        <Notice tone="good">
          <span className="font-medium">The ledger is intact.</span> This browser recomputed the
          hash of {checked}, and checked the server’s signature.
        </Notice>
      )}
      {lines[0]?.entry?.type !== 'workspace.created' && (
        <Notice tone="warn">
          The ledger does not go back to the workspace’s creation. Either the workspace is older
          than its ledger, or the ledger was erased whole.
        </Notice>
      )}
    </>
  );
}

/** A copy kept elsewhere is the one thing that shows a whole database put back to an earlier day. */
export function Signature({ lines, head, damage }: CheckedLedger) {
  if (!head || damage) return null;
  function save() {
    const log = { format: SIGNED_LOG_FORMAT, events: lines.map(({ event }) => event), head };
    download('council-ledger.json', 'application/json', JSON.stringify(log, null, 2));
  }
  return (
    <footer className="flex items-center justify-between gap-3 border-t pt-4 text-xs text-soft">
      <p>
        Signed with the key <code>{head.keyId}</code>
      </p>
      <Button small className="text-ink" onClick={save}>
        <IconDownload /> Download a copy
      </Button>
    </footer>
  );
}
