'use client';

import { plural, type Grouping } from '@council/engine/view';
import { useState, type ReactNode } from 'react';
import { faultOf } from '@/api/faults';
import { describeProblem, useFilter } from '@/library/filter';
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
        <FilterBar />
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
  const [by, setBy] = useState<Grouping>('model');
  return (
    <div className="space-y-10">
      <output className="mb-4 block text-xs text-soft">
        From {plural(sessions, 'ended session')}. Choose a figure to see the sessions behind it.
      </output>
      <Group title="Agreement">
        <AgreementOverTime />
        <Ballots />
        <Changes />
        <Differences />
        <ShareOfFloor />
      </Group>
      <Group title="Outcomes">
        <Outcomes />
        <Overrides />
        <Calibration />
        <Dissent />
      </Group>
      <Group title="Time and endings">
        <TimeToDecision />
        <RoundsToDecision />
        <Endings />
      </Group>
      <Group title="Protocols">
        <Plans />
        <Debates />
        <Rules />
      </Group>
      <Section
        title="Models"
        className="[&>:first-child]:items-center"
        aside={<Switcher legend="Group calls by" choices={GROUPINGS} value={by} onChange={setBy} />}
      >
        <div className="grid gap-4 md:grid-cols-3">
          <CallCharts by={by} />
        </div>
      </Section>
    </div>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Section title={title}>
      <div className="grid gap-4 sm:grid-cols-2">{children}</div>
    </Section>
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
