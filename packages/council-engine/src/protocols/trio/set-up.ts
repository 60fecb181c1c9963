import { z } from 'zod';
import type { Outline } from '../../session/terms';
import type { AnySettings, Lineup, SettingField, SetUp } from '../set-up';
import { NO_ROUNDS, idAmong, turnTimeoutSeconds } from '../settings';
import { tokensIn } from '../workload';
import { DOMAINS, suggestDomain, type Domain } from './domains';
import { familyNotes } from './notes';
import { castTrio, PARTS, TRIO } from './seats';

export const TRIO_SETTINGS = { domain: idAmong(DOMAINS).optional(), turnTimeoutSeconds };

export const DOMAIN_FIELD: SettingField = {
  name: 'domain',
  label: 'Domain',
  hint: 'Gives each seat something of its own to attend to.',
  suggested: true,
  choices: {
    code: 'Code',
    architecture: 'Architecture',
    writing: 'Writing',
    research: 'Research',
    general: 'General',
  } satisfies Record<Domain, string>,
};

export const DRAFT_WORDS = 1_500;
export const DRAFT_TOKENS = tokensIn(DRAFT_WORDS);

/** Reads the settings of a session that has opened. */
export const LoggedTrioSettings = z.object({ domain: z.enum(DOMAINS) });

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
  parts: PARTS,
  mostSeats: TRIO.length,
  notes: familyNotes,
} satisfies Partial<SetUp>;

export const trioOutline = (stages: Outline['stages'], conclusion: string): Outline => ({
  stages,
  conclusion,
  fewestSeats: 1,
  families: TRIO.length,
});
