import { reviewDue, type ExportFormat, type SessionState } from '@council/engine/view';
import { IconDownload, IconLink, IconPrinter } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { faultOf } from '@/api/faults';
import { useTRPCClient } from '@/api/trpc';
import { ShareDialog } from '@/share/share-dialog';
import { Button } from '@/ui/button';
import { Menu, MenuGroup, MenuItem } from '@/ui/menu';
import { Notice } from '@/ui/notice';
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
      <Menu
        align="end"
        trigger={
          <Button>
            <IconDownload /> Export
          </Button>
        }
      >
        <MenuGroup>
          {mayShare && ending && (
            <MenuItem onSelect={() => setSharing(true)}>
              <IconLink /> Share a read-only link
            </MenuItem>
          )}
          <MenuItem onSelect={() => print()}>
            <IconPrinter /> Print
          </MenuItem>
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
      </Menu>
      {file.error && (
        <Notice tone="bad" className="order-last w-full">
          {faultOf(file.error).message}
        </Notice>
      )}
      {sharing && <ShareDialog sessionId={sessionId} onClose={() => setSharing(false)} />}
    </>
  );
}
