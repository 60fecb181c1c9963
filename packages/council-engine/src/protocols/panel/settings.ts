import { z } from 'zod';
import { LIMITS } from '../../input/limits';
import { line } from '../../input/text';
import { TurnStrategy, type FloorSettings } from '../../session/terms';
import { turnTimeoutSeconds } from '../settings';

const CLOSING_KEYWORDS = [
  'discussion complete',
  'discussion is complete',
  'conclude',
  'sufficient input',
  'end discussion',
];

const keyword = line(LIMITS.name);
const keywords = z.array(keyword).min(1).max(20);

const Termination = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal('max-rounds') }),
    z.strictObject({
      type: z.literal('consensus'),
      minParticipants: z.int().min(1).max(LIMITS.seats).optional(),
      keywords: keywords.optional(),
    }),
    z.strictObject({
      type: z.literal('moderator-decision'),
      keywords: keywords.default(CLOSING_KEYWORDS),
    }),
    z.strictObject({ type: z.literal('keyword'), keyword }),
  ],
  {
    error: ({ input }) =>
      typeof input === 'string'
        ? 'must name its type, as in { "type": "consensus" }'
        : 'must be one of max-rounds, consensus, moderator-decision, keyword',
  },
);
export type Termination = z.infer<typeof Termination>;

const rounds = { error: `must be a whole number from 1 to ${LIMITS.rounds}` };

export const PanelSettings = z.strictObject({
  maxRounds: z.int(rounds).min(1, rounds).max(LIMITS.rounds, rounds).default(10),
  turnStrategy: TurnStrategy.default('round-robin'),
  includeHistory: z.boolean().default(true),
  turnTimeoutSeconds,
  termination: Termination.default({ type: 'max-rounds' }),
});
export type PanelSettings = z.infer<typeof PanelSettings>;

export function terminationOf({ settings }: { settings: FloorSettings }): Termination {
  return Termination.parse(settings.termination);
}

/** When the AI moderator, if there is one, is asked. */
export function picksUnder(settings: {
  turnStrategy: TurnStrategy;
  termination: { type: string };
}) {
  if (settings.turnStrategy === 'moderator-directed') return 'each-turn';
  return settings.termination.type === 'moderator-decision' ? 'between-rounds' : 'never';
}
