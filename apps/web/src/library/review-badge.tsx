import { REVIEW_OUTCOMES, type ReviewOutcome } from '@council/engine/view';
import { Badge } from '@/ui/badge';
import type { Tone } from '@/ui/tone';

const TONES: Record<ReviewOutcome, Tone> = {
  confirmed: 'good',
  revised: 'warn',
  reversed: 'bad',
  inconclusive: 'neutral',
};

export function ReviewBadge({ outcome }: { outcome: ReviewOutcome }) {
  return <Badge tone={TONES[outcome]}>{REVIEW_OUTCOMES[outcome].name}</Badge>;
}
