export const PHASES = [
  'lobby',
  'openings',
  'deliberating',
  'concluding',
  'motion',
  'voting',
  'signing',
  'ended',
] as const;
export type Phase = (typeof PHASES)[number];
