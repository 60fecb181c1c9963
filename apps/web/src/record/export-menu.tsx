import type { SignedLog } from '@council/engine/view';
import { IconDownload, IconMarkdown, IconPrinter, IconShieldCheck } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { faultOf } from '@/api/faults';
import { useTRPCClient } from '@/api/trpc';
import { Button } from '@/ui/button';
import { download, fileName } from '@/ui/download';
import { Menu, MenuItem } from '@/ui/menu';
import { Notice } from '@/ui/notice';

export function ExportMenu({ log, question }: { log: SignedLog; question: string }) {
  const client = useTRPCClient();
  const sessionId = log.head.stream;
  const name = fileName(question);
  const markdown = useMutation({
    mutationFn: () => client.sessions.markdown.query({ sessionId }),
    onSuccess: (text) => download(`${name}.md`, 'text/markdown', text),
  });

  return (
    <>
      <Menu
        trigger={
          <Button>
            <IconDownload /> Export
          </Button>
        }
      >
        <MenuItem onSelect={() => print()}>
          <IconPrinter /> Print
        </MenuItem>
        <MenuItem onSelect={() => markdown.mutate()}>
          <IconMarkdown /> Markdown
        </MenuItem>
        <MenuItem
          onSelect={() => download(`${name}.json`, 'application/json', JSON.stringify(log))}
        >
          <IconShieldCheck /> Signed log
        </MenuItem>
      </Menu>
      {markdown.error && (
        <Notice tone="bad" className="order-last w-full">
          {faultOf(markdown.error).message}
        </Notice>
      )}
    </>
  );
}
