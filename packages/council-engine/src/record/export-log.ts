import type { Log } from '../log/log';
import { SIGNED_LOG_FORMAT, type SignedLog } from '../log/stored-event';
import { Refusal } from '../input/refusal';
import { fold } from '../session/evolve';
import { viewOf, type Viewer } from '../session/visibility';

/** The log as stored, not as cached, so that verifying it says something about the store. */
export async function exportLog(log: Log, sessionId: string, viewer: Viewer): Promise<SignedLog> {
  const head = await log.head(sessionId);
  if (!head) throw new Refusal('not-found', 'There is no such session.');
  const events = (await log.read(sessionId, 0)).filter(({ seq }) => seq <= head.length);
  return {
    format: SIGNED_LOG_FORMAT,
    events: viewOf(fold(sessionId, events), viewer, events),
    head,
  };
}
