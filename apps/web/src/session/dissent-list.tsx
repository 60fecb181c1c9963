import type { Dissent } from '@council/engine/view';
import { Markdown } from '@/ui/markdown';
import { SeatMark } from './seat-mark';

export function DissentList({ dissent }: { dissent: readonly Dissent[] }) {
  return (
    <ul className="space-y-3">
      {dissent.map(({ seatId, name, byPerson, stance, words }) => (
        <li key={seatId} className="break-inside-avoid border-l-2 border-warn pl-3">
          <p className="mb-1 flex flex-wrap items-center gap-x-1.5">
            <SeatMark kind={byPerson ? 'person' : 'model'} />
            <span className="font-semibold">{name}</span>{' '}
            <span className="text-soft">
              {!byPerson && '(AI) '}
              {stance}
            </span>
          </p>
          <Markdown>{words}</Markdown>
        </li>
      ))}
    </ul>
  );
}
