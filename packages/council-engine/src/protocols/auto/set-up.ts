import { collaborateSetUp } from '../collaborate/set-up';
import { debateSetUp, type DebateSettings } from '../debate/set-up';
import { directSetUp } from '../direct/set-up';
import type { Lineup, SetUp } from '../set-up';
import { suggest } from './suggest';

const CHOICES = { direct: directSetUp, collaborate: collaborateSetUp, debate: debateSetUp };

/** Options to choose among, or seats for people, ask for a council whatever the question's words. */
export const wantsCouncil = ({ options = [], seats }: Pick<Lineup, 'options' | 'seats'>): boolean =>
  options.length > 1 || seats?.length === 0 || (seats ?? []).some(({ person }) => person);

/** It takes Debate's fields, which cover the other two's, and gives way to its choice before a session opens. */
export const autoSetUp: SetUp<DebateSettings> = {
  ...debateSetUp,
  id: 'auto',
  name: 'Automatic',
  description: 'Follows the question’s wording.',
  calls: '1 to 7 calls',
  presets: [
    {
      id: 'automatic',
      name: 'Automatic',
      description: 'Collaborate, Debate or a direct answer, by the question’s words.',
      settings: {},
    },
  ],

  read(lineup) {
    const { question, protocol, reason } = suggest(lineup.question, wantsCouncil(lineup));
    return { question, referral: { protocol: CHOICES[protocol], reason } };
  },
};
