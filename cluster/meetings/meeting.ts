import { capReached } from '@council/engine';
import { QUESTION } from '../../packages/api/test/harness';
import { Browser, insist } from './browser';
import { luckOf } from './luck';
import { moderate, participate } from './moves';

export const PROTOCOLS = ['panel', 'collaborate', 'debate', 'challenge', 'review', 'plan'];
export const MODELS = ['openai/finance', 'anthropic/legal'];

const LONGEST_MS = 150_000;

export function councilFor(protocol, { attended = true, costCap } = {}) {
  const [finance, legal] = MODELS;
  const models = [
    { name: 'Finance', charter: 'Margins.', model: finance },
    { name: 'Legal', charter: 'Contracts.', model: legal },
  ];
  return {
    question: QUESTION,
    brief: 'Capacity used if accepted: 95%',
    options: ['Launch', 'Wait'],
    protocol,
    model: finance,
    seats: [
      // A Review's own seats come from its rules.
      ...(protocol === 'review' ? [] : models),
      ...(attended ? [{ name: 'Colleague', charter: 'Customers.', person: true }] : []),
    ],
    settings: { turnTimeoutSeconds: 4, ...(protocol === 'panel' && { maxRounds: 2 }) },
    costCap,
  };
}

/** Ended, or standing at a cap that only a person can raise. */
export const isAtRest = (state) => Boolean(state.ending ?? capReached(state));

/** Holds a session with a moderator, a colleague in a seat and an observer, each acting alone. */
export async function hold({ name, workspaceId, people, council, unattended, onBrowser }) {
  const { moderator, colleague, observer } = people;
  const { sessionId } = await insist(luckOf(name), () =>
    moderator.api.sessions.create.mutate({ workspaceId, council, unattended }),
  );
  const roles = unattended
    ? [[moderator]]
    : [[moderator, moderate], [colleague, participate], [observer]];

  const until = Date.now() + LONGEST_MS;
  const attend = async ([visitor, nextMove], at) => {
    const luck = luckOf(name, at);
    const browser = new Browser(visitor, sessionId, luck);
    onBrowser(browser);
    for (; Date.now() < until; await luck.wait(150, 500)) {
      const { state, status } = browser.room;
      if (isAtRest(state)) break;
      const move = status === 'live' && nextMove?.(state, visitor.id, luck);
      if (move) await browser.send(...move);
    }
    return browser;
  };
  return { sessionId, moderator, browsers: await Promise.all(roles.map(attend)) };
}
