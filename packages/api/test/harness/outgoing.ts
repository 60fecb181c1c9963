import { DAY_MS, dayOf } from '@council/engine';
import { Webhook } from 'standardwebhooks';
import { assert, onTestFinished, vi } from 'vitest';
import { startReceiver } from './receiver';

/** For a server whose outgoing webhooks may reach this machine's receivers. */
export const REACHES_RECEIVERS = { COUNCIL_ALLOWED_ENDPOINTS: '127.0.0.1' };

export const inDays = (days) => dayOf(new Date(Date.now() + days * DAY_MS).toISOString());

/** Not `vi.waitFor`, which moves a fake clock. */
export async function eventually(read) {
  const deadline = performance.now() + 50_000;
  for (;;) {
    const found = await read();
    if (found) return found;
    assert.isBelow(performance.now(), deadline, `This never held: ${String(read)}`);
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
}

/** Call it before a server starts. Gives a function that skips ahead, and fires its timers. */
export function fakeClock() {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'], shouldAdvanceTime: true });
  return (ms) => {
    vi.setSystemTime(Date.now() + ms - 60_000);
    vi.advanceTimersByTime(60_000);
  };
}

let webhooks = 0;

/** An outgoing webhook of this team's, with a receiver of its own. */
export async function addOutgoing(team, { answer, at = (url) => url, ...fields } = {}) {
  const { workspaceId } = team;
  const { outgoing } = team.admin.api;
  const receiver = await startReceiver(answer);
  onTestFinished(receiver.close);
  const name = `Tracker ${++webhooks}`;
  const { id, secret } = await outgoing.add.mutate({
    workspaceId,
    name,
    url: at(receiver.url),
    ...fields,
  });
  const log = async () =>
    (await outgoing.deliveries.query({ workspaceId, webhookId: id })).deliveries;

  return Object.assign(receiver, {
    id,
    name,
    secret,
    log,
    test: () => outgoing.sendTest.mutate({ workspaceId, id }),
    setPaused: (paused) => outgoing.setPaused.mutate({ workspaceId, id, paused }),
    remove: () => outgoing.remove.mutate({ workspaceId, id }),
    sendAgain: (deliveryId) => outgoing.sendAgain.mutate({ workspaceId, deliveryId }),
    /** The newest delivery, once it has had this many attempts. */
    attempted: (attempts = 1) =>
      eventually(async () => (await log()).slice(0, 1).find((one) => one.attempts >= attempts)),
    /** The nth request's payload, as the reference library verifies it. */
    async payload(nth = 1) {
      const { body, headers } = await eventually(() => receiver.requests[nth - 1]);
      return new Webhook(secret).verify(body, headers);
    },
  });
}

/** A decision that the admin signed, and that a guest was against. */
export async function decide(
  team,
  { council, dissent = 'Billing is not ready.', ...signature } = {},
) {
  const voting = await team.voting(council);
  const { moderator, guest } = voting;
  await moderator.cast('agree');
  await guest.cast('disagree', dissent);
  await moderator.command('vote.close', { vote: 1 });
  await moderator.command('decision.sign', {
    expectedResult: 'Revenue rises by a tenth.',
    confidencePercent: 70,
    reviewDate: inDays(10),
    reason: 'The window closes in April.',
    actions: [{ text: 'Tell the customers.', ownerId: team.admin.id, due: inDays(1) }],
    ...signature,
  });
  moderator.close();
  guest.close();
  return voting;
}
