import type { Outline } from '../../session/terms';
import type { AnySettings, Lineup, SetUp } from '../set-up';
import { NO_ROUNDS, oneOf, turnTimeoutSeconds } from '../settings';
import { DOMAINS, suggestDomain, type Domain } from './domains';
import { castTrio, TRIO } from './seats';

export const TRIO_SETTINGS = { domain: oneOf(DOMAINS).optional(), turnTimeoutSeconds };

const PREFIX = /^(adversarial|collaborative)\s+council\s*:\s*(?=\S)/i;

export function takePrefix(typed: string): { question: string; prefix?: string } {
  return { question: typed.replace(PREFIX, ''), prefix: PREFIX.exec(typed)?.[1]?.toLowerCase() };
}

/** What Collaborate and Debate share. */
export const trio = {
  cast: castTrio,
  read: ({ question }: Lineup) => ({ question: takePrefix(question).question }),
  settle: (settings: AnySettings & { domain?: Domain }, question: string) => ({
    ...NO_ROUNDS,
    ...settings,
    domain: settings.domain ?? suggestDomain(question),
  }),
  problems: ({ seats = [] }: Lineup) =>
    seats.length > TRIO.length
      ? [{ field: 'seats', message: `the limit is ${TRIO.length} seats in this protocol` }]
      : [],
} satisfies Partial<SetUp>;

export const trioOutline = (stages: Outline['stages'], conclusion: string): Outline => ({
  stages,
  conclusion,
  fewestSeats: 1,
  families: TRIO.length,
});
