import { CAME_TRUE, plural } from '@council/engine/view';
import Link from 'next/link';
import type { Outputs } from '@/api/trpc';
import { ReviewBadge } from '@/library/review-badge';
import { Badge } from '@/ui/badge';
import { formatDate } from '@/ui/dates';

type Precedent = Outputs['briefing']['precedents'][number];

export function PastDecision(precedent: Precedent) {
  const { id, question, motion, signedAt, status, outcome, dissent, settled } = precedent;
  const notes = [
    status.statement,
    precedent.isReconvened && 'Reconvened since.',
    settled > 0 &&
      `${plural(settled, dissent.length > 0 ? 'other objection' : 'objection')} did not come true.`,
    settled + dissent.length === 0 && 'No dissent.',
  ];
  return (
    <>
      <div className="space-y-0.5">
        <div className="flex items-start justify-between gap-3">
          {/* A new tab, so that the form stays as it is. */}
          <Link
            href={`/s/${id}/record`}
            target="_blank"
            dir="auto"
            className="line-clamp-2 font-medium text-accent hover:underline"
          >
            {question}
          </Link>
          <span className="shrink-0">
            {outcome ? <ReviewBadge outcome={outcome} /> : <Badge>Not reviewed yet</Badge>}
          </span>
        </div>
        <p dir="auto" className="line-clamp-3">
          {motion}
        </p>
        <p className="text-xs text-soft">
          {formatDate(signedAt)} · {notes.filter(Boolean).join(' ')}
        </p>
      </div>
      {dissent.map((objection) => (
        <Objection key={objection.seatId} {...objection} />
      ))}
    </>
  );
}

function Objection({ name, side, stance, words, happened }: Precedent['dissent'][number]) {
  return (
    <div className="border-l-2 border-warn pl-3">
      <p className="flex flex-wrap items-center gap-x-1.5">
        <bdi className="font-semibold">{name}</bdi>{' '}
        <span className="text-soft">
          {side === 'ai' && '(AI) '}
          {stance}
        </span>{' '}
        {happened === 'yes' && <Badge tone="accent">{CAME_TRUE.yes}</Badge>}
      </p>
      <p dir="auto">{words}</p>
    </div>
  );
}
