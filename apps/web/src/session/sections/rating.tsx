import { Badge } from '@/ui/badge';
import type { Tone } from '@/ui/tone';

/** Colour is kept for what should stop a reader. Any other word, a new protocol's too, is plain. */
const TONES = new Map<string, Tone>([
  ['fatal', 'bad'],
  ['critical', 'bad'],
  ['reject', 'bad'],
  ['overturned', 'bad'],
  ['major', 'warn'],
  ['low', 'warn'],
  ['contested', 'warn'],
  ['modified', 'warn'],
  ['survived', 'good'],
]);

export function Rating({ children }: { children: string }) {
  return (
    <Badge tone={TONES.get(children)} className="shrink-0 whitespace-nowrap">
      {children}
    </Badge>
  );
}
