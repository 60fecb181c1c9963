// Each side has a worker of its own, so that neither pays for the other's garbage or promise hooks.
import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { z } from 'zod';
import { openLangGraph } from '../baselines/langgraph';
import { openCouncil } from './council';
import { time } from './timing';

const SIDES = {
  council: openCouncil,
  // The server's second holds most of such a session, and would charge its last turns for indexing all.
  indexingEvenly: (postgresUrl: string) => openCouncil(postgresUrl, 100),
  langGraph: openLangGraph,
};
const Order = z.object({
  side: z.enum(['council', 'indexingEvenly', 'langGraph']),
  postgresUrl: z.url(),
});
export type Order = z.infer<typeof Order>;

if (parentPort) {
  const { side, postgresUrl } = Order.parse(workerData);
  await using opened = await SIDES[side](postgresUrl);
  for await (const [message] of on(parentPort, 'message')) {
    if (message === 'stop') break;
    parentPort.postMessage(await time(opened.hold));
  }
}
