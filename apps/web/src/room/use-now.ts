import { useEffect, useState } from 'react';
import { useRoom } from './use-room';

/** The server's time in milliseconds, ticking. A browser's own clock may be minutes out. */
export function useNow(tickMs = 500): number {
  const { clockOffset } = useRoom();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return now + clockOffset;
}
