import { useEffect, useState } from 'react';
import { useRoom } from './use-room';

/** The server's time in milliseconds, ticking. A browser's own clock may be minutes out. */
export function useNow(tickMs = 1_000): number {
  const { clockOffset } = useRoom();
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return Date.now() + clockOffset;
}
