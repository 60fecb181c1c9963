import { DamagedLog, type Log } from '../log/log';
import { SIGNED_LOG_FORMAT, type SignedLog } from '../log/stored-event';
import { verifyLog } from '../log/verify';
import { fold } from '../session/evolve';
import { viewOf, type Viewer } from '../session/visibility';

/** The log as stored, not as cached, less what the viewer may not see. A damaged one is refused. */
export async function exportLog(
  { log, signer }: { log: Log; signer: { publicKey: string } },
  sessionId: string,
  viewer: Viewer,
): Promise<SignedLog> {
  const head = await log.head(sessionId);
  if (head?.stream !== sessionId) {
    throw new DamagedLog('The log of this session has no signed head.');
  }
  const events = (await log.read(sessionId, 0)).filter(({ seq }) => seq <= head.length);
  const stored: SignedLog = { format: SIGNED_LOG_FORMAT, events, head };

  // Before the fold, which trusts the events to say whose ballots have been revealed.
  const check = verifyLog(stored, signer.publicKey);
  if (!check.intact) throw new DamagedLog(`The log of this session is damaged. ${check.problem}`);
  return { ...stored, events: viewOf(fold(sessionId, events), viewer, events) };
}
