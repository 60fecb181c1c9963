import { Badge } from '@/ui/badge';
import type { Tone } from '@/ui/tone';

const TONES: Record<string, Tone> = {
  open: 'accent',
  signed: 'good',
  override: 'warn',
  failed: 'bad',
};

export function StatusBadge({ kind, label }: { kind: string; label: string }) {
  return (
    <Badge tone={TONES[kind]} className="shrink-0">
      {label}
    </Badge>
  );
}
