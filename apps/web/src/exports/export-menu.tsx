import { reviewDue, type ExportFormat, type SessionState } from '@council/engine/view';
import { IconLink } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPCClient } from '@/api/trpc';
import { ShareDialog } from '@/share/share-dialog';
import { FaultNotice } from '@/ui/fault-notice';
import { MenuGroup, MenuItem } from '@/ui/menu';
import { ExportDropdown, PrintItem } from './export-dropdown';
import { FormatItem, saveAs } from './formats';

export function ExportMenu({ state, mayShare }: { state: SessionState; mayShare?: boolean }) {
  const { id: sessionId, question, vote, actions, ending } = state;
  const client = useTRPCClient();
  const [sharing, setSharing] = useState(false);
  const file = useMutation({
    mutationFn: (format: ExportFormat) => client.exports.session.query({ sessionId, format }),
    onSuccess: (text, format) => saveAs(format, question, text),
  });
  const offer = (format: ExportFormat) => (
    <FormatItem format={format} onSelect={() => file.mutate(format)} />
  );
  const hasDates = reviewDue(state) || actions.some(({ status }) => status === 'open');

  return (
    <>
      <ExportDropdown>
        <MenuGroup>
          {mayShare && ending && (
            <MenuItem onSelect={() => setSharing(true)}>
              <IconLink /> Share a read-only link
            </MenuItem>
          )}
          <PrintItem />
        </MenuGroup>
        <MenuGroup>
          {offer('markdown')}
          {offer('adr')}
          {offer('transcript')}
          {offer('log')}
        </MenuGroup>
        <MenuGroup>
          {offer('decisions')}
          {vote?.result && offer('ballots')}
          {actions.length > 0 && offer('actions')}
          {hasDates && offer('calendar')}
        </MenuGroup>
      </ExportDropdown>
      <FaultNotice error={file.error} className="order-last w-full" />
      {sharing && <ShareDialog sessionId={sessionId} onClose={() => setSharing(false)} />}
    </>
  );
}
