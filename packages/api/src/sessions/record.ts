import {
  ANYONE,
  DamagedLog,
  fold,
  SIGNED_LOG_FORMAT,
  verifyLog,
  viewOf,
  type SignedLog,
} from '@council/engine';
import type { Services } from '../server/services';

/** The log as stored. It holds nothing private to the asker, since a record gets passed on. */
export async function verifiedRecord({ log, signer }: Services, sessionId: string) {
  const head = await log.head(sessionId);
  if (head?.stream !== sessionId)
    throw new DamagedLog('The log of this session has no signed head.');
  const events = (await log.read(sessionId, 0)).filter(({ seq }) => seq <= head.length);
  const stored: SignedLog = { format: SIGNED_LOG_FORMAT, events, head };

  // Before the fold, which trusts the events to say whose ballots have been revealed.
  const check = verifyLog(stored, signer.publicKey);
  if (!check.intact) throw new DamagedLog(`The log of this session is damaged. ${check.problem}`);

  const shown = { ...stored, events: viewOf(fold(sessionId, events), ANYONE, events) };
  return { log: shown, verification: verifyLog(shown, signer.publicKey) };
}
