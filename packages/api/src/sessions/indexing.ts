import { indexSpeech, unindexedSessions } from '@council/db';
import { DamagedLog, Refusal, type Log, type SessionState } from '@council/engine';
import { startChore } from '../server/chore';
import type { Services } from '../server/services';

const INDEX_MS = 1_000;

/** The same log, with what is said in it made searchable a second behind the room. */
export function startIndexing(
  log: Log,
  { prisma, logger }: Pick<Services, 'prisma' | 'logger'>,
  everyMs = INDEX_MS,
) {
  let behind = new Map<string, SessionState>();

  async function index(): Promise<void> {
    const states = behind.values();
    behind = new Map();
    for (const state of states) await indexSpeech(prisma, state);
  }
  const report = (err: unknown) => logger.warn({ err }, 'Indexing was left to the next search');
  const chore = startChore(everyMs, index, report);

  const append: Log['append'] = async (appended) => {
    const outcome = await log.append(appended);
    if (outcome === 'stored') behind.set(appended.state.id, appended.state);
    return outcome;
  };
  return { log: { ...log, append }, stop: () => chore.stop().then(index).catch(report) };
}

/** So a search finds what was said a moment ago, on any node, or just before a crash. */
export async function indexBeforeSearch({ prisma, driver }: Services, workspaceId: string) {
  for (const id of await unindexedSessions(prisma, workspaceId)) {
    try {
      await indexSpeech(prisma, await driver.state(id));
    } catch (error) {
      // A damaged or deleted session says so when it is opened, and must not stop a search.
      if (!(error instanceof DamagedLog || error instanceof Refusal)) throw error;
    }
  }
}
