import fc from 'fast-check';
import { Council } from '../src';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const upTo = (max) => fc.integer({ min: 1, max });

/** Among them, what YAML would read as something else unless it is quoted. */
const awkward = [
  'yes',
  'null',
  '2026',
  '1e3',
  'a: b',
  'revert #412',
  '- x',
  '*a',
  '!b',
  '---',
  '"',
];
const words = fc
  .oneof(fc.constantFrom(...awkward), fc.string({ unit: 'grapheme', maxLength: 6 }))
  .filter((text) => text.trim() !== '');
const lines = fc.uniqueArray(words, { minLength: 1, maxLength: 3 });
const model = fc.constantFrom('openai/a', 'compatible/org/b:8b');
const holder = fc.oneof(fc.record({ model }), fc.constant({ person: true }), fc.constant({}));

const seat = fc
  .tuple(words, maybe(lines), maybe(lines), holder)
  .map(([name, charter, checklist, held]) => ({
    name,
    charter: charter?.join('\n\n  '),
    checklist,
    ...held,
  }));

const turnTimeoutSeconds = fc.constantFrom(0.5, 120);
const domain = maybe(fc.constantFrom('code', 'general'));
const seats = (maxLength) => fc.array(seat, { maxLength });
const protocol = (...ids) => fc.constantFrom(...ids);

const panel = fc.record({
  seats: seats(4),
  settings: fc.record({
    maxRounds: upTo(100),
    turnStrategy: fc.constantFrom('round-robin', 'moderator-directed'),
    includeHistory: fc.boolean(),
    turnTimeoutSeconds,
    termination: fc.oneof(
      fc.constant({ type: 'max-rounds' }),
      words.map((keyword) => ({ type: 'keyword', keyword })),
      lines.map((keywords) => ({ type: 'moderator-decision', keywords })),
      fc.record({
        type: fc.constant('consensus'),
        minParticipants: maybe(upTo(20)),
        keywords: maybe(lines),
      }),
    ),
  }),
});

const challenge = {
  protocol: protocol('challenge'),
  checker: maybe(fc.oneof(fc.record({ model }), fc.constant({ person: true }))),
  settings: fc.record({
    depth: fc.constantFrom('standard', 'quick', 'deep'),
    panel: maybe(fc.constantFrom('core', 'full')),
    seats: maybe(fc.constant(['ethics', 'logic'])),
    map: fc.boolean(),
  }),
};

const reader = maybe(fc.oneof(model, fc.constant('none')));
const ownSet = {
  id: 'own',
  name: 'Own',
  seats: [{ id: 'legal', name: 'Legal', fields: [], rules: [] }],
};
const set = fc.constantFrom('launch-readiness', 'Launch readiness', ownSet);
const sittingIn = fc.oneof(
  fc.record({ set, model: reader }),
  fc.constant({ set: 'back-office', seats: ['PMO', 'finance'] }),
);

const review = {
  protocol: protocol('review'),
  rules: maybe(fc.oneof(sittingIn, fc.record({ model }))),
};

const lineup = fc.oneof(
  fc.record({ ...review, model: maybe(model) }),
  fc.record({
    ...review,
    seats: fc.array(fc.record({ name: words, person: fc.constant(true) }), { maxLength: 2 }),
  }),
  { arbitrary: panel, weight: 3 },
  fc.record({
    protocol: protocol('collaborate'),
    seats: seats(3),
    settings: fc.record({ domain }),
  }),
  fc.record({
    protocol: protocol('debate', 'auto'),
    seats: seats(3),
    settings: fc.record({ domain, webSearch: fc.boolean(), turnTimeoutSeconds }),
  }),
  fc.record({ ...challenge, seats: seats(4) }),
  fc.record({ ...challenge, model: maybe(model) }),
  fc.record({
    protocol: protocol('plan'),
    seats: seats(4),
    chair: fc.constant({}),
    settings: fc.record(
      {
        mode: fc.constantFrom('majority', 'strict-quorum', 'best-available'),
        drafts: upTo(10),
        similarityThreshold: fc.constantFrom(0, 0.55),
      },
      { requiredKeys: [] },
    ),
  }),
  fc.record({ protocol: protocol('direct'), model: maybe(model) }),
);

/** Any saved council, with every field that one can have. */
export const anyCouncil = fc
  .record({
    lineup,
    name: words,
    criteria: maybe(lines),
    chair: holder,
    rules: maybe(sittingIn),
    moderator: fc.record({ model: maybe(model) }),
    decision: fc.record({
      rule: fc.constantFrom('decider', 'consent'),
      quorum: maybe(upTo(20)),
      aiBallotsCount: fc.boolean(),
    }),
    meeting: fc.record({
      openings: maybe(fc.boolean()),
      minutes: maybe(upTo(480)),
      turnSeconds: maybe(upTo(3_600)),
      onTime: fc.constantFrom('nudge', 'skip'),
      pace: fc.constantFrom('flow', 'go-ahead'),
    }),
    costCap: maybe(fc.constantFrom(0, 0.25, 100_000)),
  })
  .map(({ lineup, ...input }) => Council.safeParse({ ...input, ...lineup }).data)
  // Two names may differ only by capitals, and not every Challenge can be held.
  .filter((council) => council !== undefined);
