export const TONES = {
  neutral: 'bg-wash text-soft',
  accent: 'bg-accent-wash text-accent',
  good: 'bg-good-wash text-good',
  warn: 'bg-warn-wash text-warn',
  bad: 'bg-bad-wash text-bad',
};

export type Tone = keyof typeof TONES;
