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

/** Any saved council, with every field that one can have. */
export const anyCouncil = fc
  .record({
    name: words,
    criteria: maybe(lines),
    seats: fc.array(seat, { maxLength: 4 }),
    chair: holder,
    moderator: fc.record({ model: maybe(model) }),
    settings: fc.record({
      maxRounds: upTo(100),
      turnStrategy: fc.constantFrom('round-robin', 'moderator-directed'),
      includeHistory: fc.boolean(),
      turnTimeoutSeconds: fc.constantFrom(0.5, 120),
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
  .map((input) => Council.safeParse(input).data)
  // Two names may differ only by capitals.
  .filter((council) => council !== undefined);
