import { LIMITS, type SessionState } from '@council/engine/view';
import { IconTag } from '@tabler/icons-react';
import Link from 'next/link';
import { use, useState } from 'react';
import { libraryHref } from '@/library/filter';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { LineList } from '@/ui/line-list';
import { filled } from '@/ui/lines';
import { FollowUpDialog } from './follow-up-dialog';
import { Reader, useMember } from './reader';

/** Each leads to the library's other sessions with that tag. */
export function Tags({ state }: { state: SessionState }) {
  const { tags } = state;
  const workspaceId = use(Reader)?.workspaceId;
  const member = useMember();
  const [edited, setEdited] = useState<string[]>();
  return (
    <div className="mt-2 flex flex-wrap items-center gap-1.5 empty:hidden">
      {tags.map((tag, index) => (
        <Badge key={index} dir="auto">
          {workspaceId ? (
            <Link href={libraryHref(workspaceId, { tag })} className="hover:underline">
              #{tag}
            </Link>
          ) : (
            `#${tag}`
          )}
        </Badge>
      ))}
      {member && (
        <Button
          tone="quiet"
          small
          className="first:-ml-2 print:hidden"
          onClick={() => setEdited(tags.length > 0 ? [...tags] : [''])}
        >
          <IconTag /> {tags.length > 0 ? 'Edit tags' : 'Add tags'}
        </Button>
      )}
      {edited && (
        <FollowUpDialog
          sessionId={state.id}
          title="Tags"
          description="The library can be filtered by a tag."
          command={{
            type: 'tags.set',
            tags: filled(edited).flatMap((line) => filled(line.split(','))),
          }}
          onClose={() => setEdited(undefined)}
        >
          <LineList
            legend="Tags"
            hideLegend
            noun="Tag"
            field="tags"
            limit={LIMITS.tags}
            value={edited}
            onChange={setEdited}
          />
        </FollowUpDialog>
      )}
    </div>
  );
}
