import { DamagedLog, type Log } from '../log/log';
import { SIGNED_LOG_FORMAT, type SignedLog } from '../log/stored-event';
import { verifyLog } from '../log/verify';
import { fold } from '../session/evolve';
import type { SessionState } from '../session/state';
import { viewOf, type Viewer } from '../session/visibility';
import { emptyChairsLine } from './empty-chairs';

interface Ports {
  log: Log;
  signer: { publicKey: string };
}

export const exportLog = async (
  ports: Ports,
  sessionId: string,
  viewer: Viewer,
): Promise<SignedLog> => (await readRecord(ports, sessionId, viewer)).log;

/** The log as stored, not as cached, less what the viewer may not see, and its fold. A damaged one is refused. */
export async function readRecord(
  { log, signer }: Ports,
  sessionId: string,
  viewer: Viewer,
): Promise<{ log: SignedLog; state: SessionState }> {
  const head = await log.head(sessionId);
  if (head?.stream !== sessionId) {
    throw new DamagedLog('The log of this session has no signed head.');
  }
  const events = (await log.read(sessionId, 0)).filter(({ seq }) => seq <= head.length);
  const stored: SignedLog = { format: SIGNED_LOG_FORMAT, events, head };

  // Before the fold, which trusts the events to say whose ballots have been revealed.
  const check = verifyLog(stored, signer.publicKey);
  if (!check.intact) throw new DamagedLog(`The log of this session is damaged. ${check.problem}`);

  const whole = fold(sessionId, events);
  const shown = viewOf(whole, viewer, events);
  const state = shown.every((event, at) => event === events[at]) ? whole : fold(sessionId, shown);
  const notice = emptyChairsLine(state);
  return { log: { ...(notice && { notice }), ...stored, events: shown }, state };
}
