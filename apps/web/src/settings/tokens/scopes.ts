import type { Outputs } from '@/api/trpc';

export type TokenSettings = Outputs['apiTokens']['list'];
export type Scope = TokenSettings['grantable'][number];

export const SCOPES: Record<Scope, { name: string; hint: string }> = {
  read: { name: 'Read', hint: 'Search, follow and export this workspace’s sessions.' },
  convene: { name: 'Convene', hint: 'Open sessions, at the workspace’s cost and within its caps.' },
  participate: {
    name: 'Participate',
    hint: 'Take a seat, answer turns and vote as you. An assistant has no need of it.',
  },
};
