'use client';

import { plural } from '@council/engine/view';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { faultOf } from '@/api/faults';
import { changeAddress, describeProblem, useFilter } from '@/library/filter';
import { FilterBar } from '@/library/filter-bar';
import { SearchBox } from '@/library/search-box';
import { OpenSample } from '@/sample/open-sample';
import { Button, ButtonLink } from '@/ui/button';
import { Switcher } from '@/ui/choices';
import { Empty } from '@/ui/empty';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/query-states';
import { PageTitle, Section } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import { AgreementOverTime } from './charts/agreement';
import { Calibration } from './charts/calibration';
import { CallCharts } from './charts/calls';
import { Endings, RoundsToDecision, TimeToDecision } from './charts/effort';
import { Dissent, Outcomes, Overrides } from './charts/outcomes';
import { Debates, Plans, Rules } from './charts/protocols';
import { Ballots, Changes, Differences, ShareOfFloor } from './charts/sides';
import { useBars } from './use-chart';

const GROUPINGS = [
  { value: 'provider', label: 'Provider' },
  { value: 'model', label: 'Model' },
  { value: 'council', label: 'Council' },
] as const;

const GROUPS = {
  agreement: 'Agreement',
  outcomes: 'Outcomes',
  time: 'Time and endings',
  protocols: 'Protocols',
  models: 'Models',
};

export function Analytics() {
  const { filter, change } = useFilter();
  // Every ended session is in this chart.
  const ended = useBars('endings');
  const { problems } = ended.error ? faultOf(ended.error) : { problems: [] };
  return (
    <>
      <PageTitle>Analytics</PageTitle>
      <div className="mb-6 space-y-3">
        <SearchBox q={filter.q} onSearch={(q) => change({ q })} />
        <FilterBar isCharted />
      </div>
      {problems.length > 0 ? (
        <Notice tone="bad">{problems.map(describeProblem).join(' ')}</Notice>
      ) : (
        <Loaded query={ended}>
          {({ sessions }) => (sessions > 0 ? <Charts sessions={sessions} /> : <NothingToChart />)}
        </Loaded>
      )}
    </>
  );
}

function Charts({ sessions }: { sessions: number }) {
  const asked = useSearchParams().get('by');
  const by = GROUPINGS.find(({ value }) => value === asked)?.value ?? 'model';
  return (
    <div className="space-y-10">
      <div className="mb-6 flex flex-wrap items-baseline justify-between gap-x-6 gap-y-2 text-xs sm:text-[13px]">
        <output className="text-soft">
          From {plural(sessions, 'ended session')}. Choose a figure to list its sessions.
        </output>
        <nav aria-label="Charts" className="flex flex-wrap gap-x-3 print:hidden">
          {Object.entries(GROUPS).map(([id, title]) => (
            <a key={id} href={`#${id}`} className="py-0.5 text-accent hover:underline">
              {title}
            </a>
          ))}
        </nav>
      </div>
      <Group id="agreement">
        <AgreementOverTime />
        <Ballots />
        <Changes />
        <Differences />
        <ShareOfFloor />
      </Group>
      <Group id="outcomes">
        <Outcomes />
        <Overrides />
        <Calibration />
        <Dissent />
      </Group>
      <Group id="time">
        <TimeToDecision />
        <RoundsToDecision />
        <Endings />
      </Group>
      <Group id="protocols">
        <Plans />
        <Debates />
        <Rules />
      </Group>
      <Group
        id="models"
        aside={
          <Switcher
            legend="Group calls by"
            choices={GROUPINGS}
            value={by}
            onChange={(value) => changeAddress({ by: value })}
          />
        }
      >
        <CallCharts by={by} />
      </Group>
    </div>
  );
}

interface GroupProps {
  id: keyof typeof GROUPS;
  aside?: ReactNode;
  children: ReactNode;
}

function Group({ id, aside, children }: GroupProps) {
  return (
    <div id={id} className="scroll-mt-4">
      <Section title={GROUPS[id]} aside={aside}>
        <div className="grid gap-4 sm:grid-cols-2">{children}</div>
      </Section>
    </div>
  );
}

function NothingToChart() {
  const { workspace, workspaceId } = useWorkspace();
  const { isFiltered, clear } = useFilter();
  return isFiltered ? (
    <Empty title="No ended session matches" text="Lift a filter to see more.">
      <Button onClick={clear}>Chart all sessions</Button>
    </Empty>
  ) : (
    <Empty
      title="No session has ended yet"
      text="Once one has, these charts show where people and AI agree, how decisions turn out, and what the models cost."
    >
      {workspace.can.convene && <ButtonLink href={`/w/${workspaceId}/new`}>New session</ButtonLink>}
      <OpenSample page="/analytics" />
    </Empty>
  );
}
