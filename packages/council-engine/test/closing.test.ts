import { expect, test } from 'vitest';
import { toMarkdown, verifyLog } from '../src';
import { given, signer } from './room';

const SPEECH = 'Metering is ready.';
const LAST_SPEECH = 'Billing is not.';
const REASONING = 'The margin outweighs the risk.';
const MOTION = 'Launch on the first of March.';
const BALLOT = 'Invoices would be wrong.';
const REASON = 'The fire alarm went off.';

/** Each phase, the step that leads into it, and what that step reveals. */
const LIFE = [
  { phase: 'lobby', enter: () => {} },
  {
    phase: 'deliberating',
    enter: async (room) => (await room.when('moderator', 'session.start')).say(SPEECH),
    reveals: SPEECH,
  },
  { phase: 'concluding', enter: (room) => room.say('Fine.', LAST_SPEECH), reveals: LAST_SPEECH },
  {
    phase: 'motion',
    enter: (room) =>
      room.when('moderator', 'conclusion.write', {
        answer: { speech: REASONING, recommendation: 'Launch.' },
      }),
    reveals: REASONING,
  },
  {
    phase: 'voting',
    enter: async (room) => (await room.openVote(MOTION)).cast('sales', 'disagree', BALLOT),
    reveals: MOTION,
  },
  { phase: 'signing', enter: (room) => room.vote(), reveals: BALLOT },
];

const revealedBy = (steps) => steps.flatMap(({ reveals }) => reveals ?? []);

test.each(LIFE)(
  'closed at the $phase phase, the record holds all revealed so far, and nothing was decided',
  async (last) => {
    const council = { chair: { person: true }, settings: { maxRounds: 1 } };
    const room = await given(council, { start: false });
    const lived = LIFE.slice(0, LIFE.indexOf(last) + 1);
    for (const { enter } of lived) await enter(room);
    expect(room.state.phase).toBe(last.phase);

    await room.when('moderator', 'session.close', { reason: REASON });

    const markdown = toMarkdown(room.state, 'all');
    const log = await room.exported();
    expect(markdown).toContain('Nothing was decided: The moderator closed the session');
    expect(markdown).toContain(REASON);
    for (const text of [markdown, JSON.stringify(log)]) {
      expect(revealedBy(LIFE).filter((words) => text.includes(words))).toEqual(revealedBy(lived));
    }
    expect(verifyLog(log, signer.publicKey).intact).toBe(true);
    expect(room.turn).toBeUndefined();
  },
);
