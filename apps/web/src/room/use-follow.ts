import { useEffect, useRef, useState } from 'react';

/** Scrolling down to within this many pixels of the end counts as reaching it. */
const NEAR_END = 48;
const FOLDED = '[aria-expanded=false], details:not([open]) > summary';

/**
 * Keeps a scroller at its end until the reader goes back. It watches the scroller's own size too,
 * since the room's foot grows and shrinks with every turn.
 */
export function useFollow(startAtEnd = true) {
  const scroller = useRef<HTMLElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const [following, setFollowing] = useState(startAtEnd);

  useEffect(() => {
    const [frame, page] = [scroller.current, content.current];
    if (!frame || !page) return;
    const measure = () => ({ top: frame.scrollTop, end: frame.scrollHeight - frame.clientHeight });
    let last = measure();
    // Resizes can come before React has rendered the change, so they read this copy.
    let follows = following;
    const follow = (value: boolean) => setFollowing((follows = value));

    const sizes = new ResizeObserver(() => {
      if (follows) frame.scrollTop = frame.scrollHeight;
      last = measure();
      if (last.end - last.top < 1) follow(true);
    });
    sizes.observe(frame);
    sizes.observe(page);

    const listening = new AbortController();
    const { signal } = listening;
    const onScroll = () => {
      const { top, end } = measure();
      // A resize moves the position as well, and that is not the reader's doing.
      if (top < last.top && end === last.end && end - top > 1) follow(false);
      if (top > last.top && end - top < NEAR_END) follow(true);
      last = { top, end };
    };
    // Whoever unfolds a turn means to read it from its start.
    const onClick = ({ target }: MouseEvent) => {
      if (target instanceof Element && target.closest(FOLDED)) follow(false);
    };
    frame.addEventListener('scroll', onScroll, { signal });
    frame.addEventListener('click', onClick, { signal });
    return () => {
      sizes.disconnect();
      listening.abort();
    };
  }, [following]);

  return { scroller, content, following, goToEnd: () => setFollowing(true) };
}
