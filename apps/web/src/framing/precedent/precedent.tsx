import { clip } from '@council/engine/view';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useDebounce } from 'use-debounce';
import { useTRPC } from '@/api/trpc';
import { useWorkspace } from '@/workspace/use-workspace';
import { AddToBrief, type Editing } from './add-to-brief';
import { PastDecision } from './past-decision';

const PAUSE_MS = 400;
/** The question travels in a URL, which has to fit in a request's headers in any script. */
const SEARCHED_CHARACTERS = 500;

/** Past decisions like the question being typed. It is an aside, so it is silent until it finds one. */
export function Precedent(editing: Editing) {
  const { workspaceId } = useWorkspace();
  const [asked] = useDebounce(clip(editing.framing.question.trim(), SEARCHED_CHARACTERS), PAUSE_MS);
  const { data: precedents = [], isError } = useQuery(
    useTRPC().briefing.precedents.queryOptions(
      { workspaceId, question: asked },
      { enabled: asked !== '', placeholderData: keepPreviousData },
    ),
  );
  if (isError) return <p className="text-xs text-warn">Past decisions could not be searched.</p>;
  if (asked === '' || precedents.length === 0) return null;
  return (
    <section aria-label="Similar past decisions" className="rounded-md border bg-page">
      <h3 className="px-3 pt-2.5 text-xs font-medium text-soft">Similar past decisions</h3>
      <ul className="max-h-96 divide-y overflow-y-auto px-3">
        {precedents.map((precedent) => (
          <li key={precedent.id} className="space-y-2.5 py-2.5">
            <PastDecision {...precedent} />
            <AddToBrief text={precedent.brief} {...editing} />
          </li>
        ))}
      </ul>
    </section>
  );
}
