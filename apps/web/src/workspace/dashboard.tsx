'use client';

import { formatCount } from '@council/engine/view';
import { IconPlus, IconSearch } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTRPC } from '@/api/trpc';
import { libraryHref } from '@/library/filter';
import { SessionRows } from '@/library/session-rows';
import { OpenSample } from '@/sample/open-sample';
import { TryWebhook } from '@/settings/webhook/try-webhook';
import { ButtonLink } from '@/ui/button';
import { Loaded } from '@/ui/query-states';
import { PageTitle, Section } from '@/ui/section';
import { Briefing } from './briefing';
import { useWorkspace } from './use-workspace';

const REFRESH_MS = 15_000;
const RECENT = 8;

export function Dashboard() {
  const { workspace, workspaceId } = useWorkspace();
  const list = useQuery(
    useTRPC().sessions.list.queryOptions({ workspaceId }, { refetchInterval: REFRESH_MS }),
  );
  const total = list.data?.total;
  const newSession = workspace.can.convene && (
    <ButtonLink tone="primary" href={`/w/${workspaceId}/new`}>
      <IconPlus /> New session
    </ButtonLink>
  );

  return (
    <>
      <PageTitle action={newSession}>Sessions</PageTitle>
      {total === 0 ? (
        <NoSessions />
      ) : (
        <div className="space-y-8">
          <Briefing refreshMs={REFRESH_MS} />
          <Section
            title="Recent sessions"
            aside={
              total !== undefined && (
                <ButtonLink small href={libraryHref(workspaceId)}>
                  <IconSearch />{' '}
                  {total > RECENT ? `Search all ${formatCount(total)}` : 'Search the library'}
                </ButtonLink>
              )
            }
          >
            <Loaded query={list}>
              {({ sessions }) => <SessionRows sessions={sessions.slice(0, RECENT)} />}
            </Loaded>
          </Section>
        </div>
      )}
      {workspace.can.manage && (
        <div className="mt-8 flex flex-wrap items-center gap-x-3 gap-y-2 text-xs text-soft">
          A mail rule or a script can open a session too. <TryWebhook />
        </div>
      )}
    </>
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
      <div className="mt-6 grid justify-items-start gap-3 empty:hidden">
        <OpenSample />
      </div>
    </div>
  );
}
