import { setTimeout as sleep } from 'node:timers/promises';
import type { SessionState } from '@council/engine';
import { findBearer } from '../api-tokens/bearer';
import { requireReach, wholeNumber, type Context } from './procedures';

/** Under the minute after which nginx, most load balancers and MCP clients give up. */
const LONGEST_WAIT_SECONDS = 50;
const PAUSE_MS = { first: 50, longest: 1_000 };

export const Wait = wholeNumber(0, LONGEST_WAIT_SECONDS);

/** Resolves once `holds` does, or the time is up. It watches the log, so it sees what any node writes. */
export async function waitUntil(
  ctx: Context,
  { sessionId, wait }: { sessionId: string; wait: number },
  holds: (state: SessionState) => boolean,
): Promise<void> {
  if (wait === 0) return;
  const deadline = Date.now() + wait * 1000;
  let pause = PAUSE_MS.first;
  while (Date.now() < deadline && !ctx.isStopping() && !holds(await ctx.driver.state(sessionId))) {
    await sleep(Math.max(1, Math.min(pause, deadline - Date.now())), null, { signal: ctx.gone });
    pause = Math.min(pause * 2, PAUSE_MS.longest);
  }
  // The token may have been revoked meanwhile, or its owner put out of the room.
  await findBearer(ctx.prisma, ctx.bearer.tokenHash);
  await requireReach(ctx, sessionId);
}
