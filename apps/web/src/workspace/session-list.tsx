'use client';

import { plural } from '@council/engine/view';
import { IconPlus } from '@tabler/icons-react';
import { useInfiniteQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useTRPC, type Outputs } from '@/api/trpc';
import { OutcomeBadge } from '@/session/outcome-badge';
import { SampleButton } from '@/settings/webhook/sample-dialog';
import { Button, ButtonLink } from '@/ui/button';
import { formatMoment } from '@/ui/dates';
import { Loaded } from '@/ui/query-states';
import { PageTitle, Section } from '@/ui/section';
import { Briefing } from './briefing';
import { useWorkspace } from './use-workspace';

const REFRESH_MS = 15_000;

export function SessionList() {
  const { workspace, workspaceId } = useWorkspace();
  const list = useInfiniteQuery(
    useTRPC().sessions.list.infiniteQueryOptions(
      { workspaceId },
      { getNextPageParam: ({ nextCursor }) => nextCursor, refetchInterval: REFRESH_MS },
    ),
  );
  const isEmpty = list.data?.pages[0]?.sessions.length === 0;
  const newSession = workspace.can.convene && (
    <ButtonLink tone="primary" href={`/w/${workspaceId}/new`}>
      <IconPlus /> New session
    </ButtonLink>
  );

  return (
    <>
      <PageTitle
        action={
          <div className="flex gap-2">
            {workspace.can.manage && <SampleButton />}
            {newSession}
          </div>
        }
      >
        Sessions
      </PageTitle>
      {isEmpty ? (
        <NoSessions />
      ) : (
        <div className="space-y-8">
          <Briefing refreshMs={REFRESH_MS} />
          <Section title="All sessions">
            <Loaded query={list}>
              {({ pages }) => (
                <ul className="divide-y overflow-hidden rounded-lg border bg-surface">
                  {pages
                    .flatMap((page) => page.sessions)
                    .map((session) => (
                      <Row key={session.id} {...session} />
                    ))}
                </ul>
              )}
            </Loaded>
          </Section>
        </div>
      )}
      {list.hasNextPage && (
        <Button
          className="mt-4"
          disabled={list.isFetchingNextPage}
          onClick={() => void list.fetchNextPage()}
        >
          Show older sessions
        </Button>
      )}
    </>
  );
}

function Row(session: Outputs['sessions']['list']['sessions'][number]) {
  const { id, question, councilName, moderator, seats, openedAt, outcome, label } = session;
  const facts = [councilName, plural(seats, 'seat'), moderator, formatMoment(openedAt)];
  return (
    <li>
      <Link
        href={outcome === 'open' ? `/s/${id}` : `/s/${id}/record`}
        className="flex items-center justify-between gap-4 px-4 py-3 -outline-offset-2 hover:bg-wash/60"
      >
        <span className="min-w-0">
          <span dir="auto" className="line-clamp-2 font-medium">
            {question}
          </span>
          <span className="mt-0.5 block text-xs text-soft">
            {facts.filter(Boolean).join(' · ')}
          </span>
        </span>
        <OutcomeBadge kind={outcome} label={label} />
      </Link>
    </li>
  );
}

const STEPS = [
  ['Frame a question', 'Paste in the document that it turns on, and pick a council.'],
  ['Take turns', 'People and AI seats speak in order. Guests need only a link.'],
  ['Vote and sign', 'The record keeps the decision, the tallies and the dissent.'],
];

function NoSessions() {
  return (
    <div className="rounded-lg border bg-surface p-6">
      <h2 className="text-base font-semibold">No sessions yet</h2>
      <ol className="mt-5 grid gap-5 sm:grid-cols-3">
        {STEPS.map(([title, text], index) => (
          <li key={title} className="border-t pt-3">
            <p className="font-medium">
              <span className="mr-2 text-accent tabular-nums">{index + 1}</span>
              {title}
            </p>
            <p className="mt-1 text-soft">{text}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
