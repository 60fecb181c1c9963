import { useEffect } from 'react';

/** Names the tab, for a page whose title the server cannot know. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Council`;
  }, [title]);
}
