import { sum, type ListFormat } from '@council/engine/view';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useTRPCClient, type Outputs } from '@/api/trpc';
import { useFilter } from '@/library/filter';
import { useWorkspace } from '@/workspace/use-workspace';
import { saveAs } from './formats';

/** Fetches a file for the library's filter, a page at a time, and saves it if it lists anything. */
export function useLibraryFile() {
  const client = useTRPCClient();
  const { workspace, workspaceId } = useWorkspace();
  const { filter } = useFilter();
  const [read, setRead] = useState(0);
  const fetching = useRef<AbortController>(null);
  useEffect(() => () => fetching.current?.abort(), []);

  const file = useMutation({
    async mutationFn(format: ListFormat) {
      fetching.current = new AbortController();
      const { signal } = fetching.current;
      const pages: Outputs['exports']['library'][] = [];
      do {
        setRead(sum(pages.map((page) => page.read)));
        const input = { workspaceId, format, filter, after: pages.at(-1)?.next };
        pages.push(await client.exports.library.query(input, { signal }));
      } while (pages.at(-1)?.next);

      const isEmpty = !pages.some(({ hasEntries }) => hasEntries);
      if (!isEmpty) saveAs(format, workspace.name, pages.map(({ text }) => text).join(''));
      return { isEmpty, damaged: pages.flatMap(({ damaged }) => damaged) };
    },
  });

  function stop() {
    fetching.current?.abort();
    file.reset();
  }
  return { file, read, stop };
}
