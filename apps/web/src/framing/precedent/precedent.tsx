import { clip } from '@council/engine/view';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useDebounce } from 'use-debounce';
import { useTRPC, type Outputs } from '@/api/trpc';
import { DissentList } from '@/session/dissent-list';
import { OutcomeBadge } from '@/session/outcome-badge';
import { formatDate } from '@/ui/dates';

const PAUSE_MS = 400;
/** The question travels in a URL, which has to fit in a request's headers in any script. */
const SEARCHED_CHARACTERS = 500;

/** Past decisions like the question being typed. It is an aside, so it is silent until it finds one. */
export function Precedent({ workspaceId, question }: { workspaceId: string; question: string }) {
  const [asked] = useDebounce(clip(question.trim(), SEARCHED_CHARACTERS), PAUSE_MS);
  const { data: precedents = [] } = useQuery(
    useTRPC().briefing.precedents.queryOptions(
      { workspaceId, question: asked },
      { enabled: asked !== '', placeholderData: keepPreviousData },
    ),
  );
  if (asked === '' || precedents.length === 0) return null;
  return (
    <section aria-label="Similar past decisions" className="rounded-md border bg-page">
      <h3 className="px-3 pt-2.5 text-xs font-medium text-soft">Similar past decisions</h3>
      <ul className="max-h-80 divide-y overflow-y-auto px-3">
        {precedents.map((precedent) => (
          <PastDecision key={precedent.id} {...precedent} />
        ))}
      </ul>
    </section>
  );
}

function PastDecision(precedent: Outputs['briefing']['precedents'][number]) {
  const { id, question, motion, signedAt, outcome, dissent } = precedent;
  return (
    <li className="space-y-2 py-2.5">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          {/* A new tab, so that the form stays as it is. */}
          <Link
            href={`/s/${id}/record`}
            target="_blank"
            dir="auto"
            className="line-clamp-2 font-medium text-accent hover:underline"
          >
            {question}
          </Link>
          <p dir="auto" className="mt-0.5 line-clamp-3">
            {motion}
          </p>
          <p className="mt-0.5 text-xs text-soft">
            {formatDate(signedAt)} · {outcome.statement}
            {dissent.length === 0 && ' No dissent.'}
          </p>
        </div>
        <OutcomeBadge kind={outcome.kind} label={outcome.label} />
      </div>
      {dissent.length > 0 && <DissentList dissent={dissent} />}
    </li>
  );
}
