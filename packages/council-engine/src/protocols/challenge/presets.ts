import type { Preset } from '../../council/preset';
import type { ChallengeSettings } from './settings';

export const CHALLENGE_PRESETS: readonly Preset<Partial<ChallengeSettings>>[] = [
  {
    id: 'high-stakes-call',
    name: 'High-stakes call',
    description: 'Six lenses answer, challenge one another and revise.',
    settings: {},
  },
  {
    id: 'technical-bet',
    name: 'Technical bet',
    description: 'The technical panel, on the workspace’s strongest model.',
    settings: { panel: 'technical', depth: 'deep' },
  },
  {
    id: 'quick-challenge',
    name: 'Quick challenge',
    description: 'One model gives a short take for each lens, in one call.',
    settings: { depth: 'quick' },
  },
];
