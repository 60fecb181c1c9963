'use client';

import { formatCount, plural } from '@council/engine/view';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { useSearchParams } from 'next/navigation';
import { faultOf } from '@/api/faults';
import { useTRPC, type Outputs } from '@/api/trpc';
import { LibraryExport } from '@/exports/library-export';
import { OpenSample } from '@/sample/open-sample';
import { Button, ButtonLink } from '@/ui/button';
import { Empty } from '@/ui/empty';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/query-states';
import { PageTitle } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import { describeProblem, libraryHref, useFilter } from './filter';
import { FilterBar } from './filter-bar';
import { SearchBox } from './search-box';
import { SessionRows } from './session-rows';

export function Library() {
  const { workspaceId } = useWorkspace();
  const { filter, change } = useFilter();
  const page = Math.max(Number.parseInt(useSearchParams().get('page') ?? '', 10) || 1, 1);
  const list = useQuery(
    useTRPC().sessions.list.queryOptions(
      { workspaceId, filter, page },
      { placeholderData: keepPreviousData },
    ),
  );
  const { problems } = list.error ? faultOf(list.error) : { problems: [] };

  return (
    <>
      <PageTitle action={<LibraryExport total={list.data?.total} />}>Library</PageTitle>
      <div className="mb-6 space-y-3">
        <SearchBox q={filter.q} onSearch={(q) => change({ q })} />
        <FilterBar markLabel={list.data?.markLabel} />
      </div>
      {problems.length > 0 ? (
        <Notice tone="bad">{problems.map(describeProblem).join(' ')}</Notice>
      ) : (
        <section
          aria-label="Results"
          aria-busy={list.isPlaceholderData}
          className={clsx('transition-opacity', list.isPlaceholderData && 'opacity-60')}
        >
          <Loaded query={list}>{(found) => <Results {...found} page={page} />}</Loaded>
        </section>
      )}
    </>
  );
}

function Results({ sessions, total, pages, page }: Outputs['sessions']['list'] & { page: number }) {
  const { workspaceId } = useWorkspace();
  const { filter } = useFilter();
  const to = (other: number) =>
    libraryHref(workspaceId, { ...filter, page: other > 1 ? String(other) : '' });

  if (total === 0) return <NothingFound />;
  if (sessions.length === 0) {
    return (
      <Empty
        title={`There is no page ${formatCount(page)}`}
        text={`The list has ${plural(pages, 'page')}.`}
      >
        <ButtonLink href={to(1)}>Go to the first</ButtonLink>
      </Empty>
    );
  }
  return (
    <>
      <output className="mb-2 block text-xs text-soft">
        {plural(total, 'session')}
        {total > 1 && (filter.q ? ', best match first' : ', newest first')}
      </output>
      <SessionRows sessions={sessions} />
      {pages > 1 && (
        <nav aria-label="Pages" className="mt-4 flex items-center gap-2">
          <span className="mr-auto text-soft">
            Page {formatCount(page)} of {formatCount(pages)}
          </span>
          {page > 1 && <ButtonLink href={to(page - 1)}>Previous</ButtonLink>}
          {page < pages && <ButtonLink href={to(page + 1)}>Next</ButtonLink>}
        </nav>
      )}
    </>
  );
}

function NothingFound() {
  const { workspace, workspaceId } = useWorkspace();
  const { filter, isFiltered, clear } = useFilter();
  if (!isFiltered) {
    return (
      <Empty
        title="The library is empty"
        text="Every session is kept here, with its decision, its dissent and how it turned out."
      >
        {workspace.can.convene && (
          <ButtonLink href={`/w/${workspaceId}/new`}>New session</ButtonLink>
        )}
        <OpenSample page="/library" />
      </Empty>
    );
  }
  return (
    <Empty
      title="No session matches"
      text={
        filter.q
          ? 'A session has to hold every word, whole. Try fewer words, or lift a filter.'
          : 'Lift a filter to see more.'
      }
    >
      <Button onClick={clear}>Show all sessions</Button>
    </Empty>
  );
}
