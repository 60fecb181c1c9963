import { fold, parseSignedLog, verifyLog } from '@council/engine';
import { CouncilError } from './error';
import { messageOf, type Recorded } from './holding';
import { sessionOf } from './session';
import type { Store } from './types/own';
import type { Session } from './types/session';

/** A store that lasts as long as the process. It lists the oldest session first. */
export function createMemoryStore(): Store {
  const logs = new Map<string, string>();
  return {
    save: async (id, log) => void logs.set(id, log),
    load: async (id) => logs.get(id),
    list: async () => [...logs.keys()],
  };
}

/** A past session as `convene` returned it, or undefined if the store has none by this id. */
export async function readSession(store: Store, id: string): Promise<Session | undefined> {
  // Many databases give null for a missing key.
  const text = (await store.load(id)) ?? undefined;
  if (text === undefined) return undefined;
  try {
    return sessionOf(verified(text, id));
  } catch (cause) {
    const message = `The log of session ${id} cannot be read: ${messageOf(cause)}`;
    throw new CouncilError('damaged-log', message, { cause });
  }
}

function verified(text: string, id: string): Recorded {
  const log = parseSignedLog(text);
  const verdict = verifyLog(log);
  if (!verdict.intact) throw new Error(verdict.problem);
  if (log.head.stream !== id) throw new Error('it is the log of another session');
  return { log, state: fold(id, log.events) };
}
