'use client';

import { plural, type RuleSet } from '@council/engine/view';
import { IconUpload } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTRPC } from '@/api/trpc';
import { Policy, POLICY_TITLE } from '@/session/rules/direction-text';
import { ButtonLink } from '@/ui/button';
import { FileButton } from '@/ui/file-button';
import { Loaded } from '@/ui/query-states';
import { Card, PageTitle, Section } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import { ImportResult, useImport } from './import-set';
import { RunScenario } from './run-scenario';
import { SetBadges } from './set-badges';

export function SetList() {
  const { workspace, workspaceId } = useWorkspace();
  const list = useQuery(useTRPC().rules.list.queryOptions({ workspaceId }));
  const importing = useImport();
  const action = workspace.can.convene && (
    <FileButton accept=".json,.txt" disabled={importing.isPending} onChoose={importing.mutate}>
      <IconUpload /> Import
    </FileButton>
  );

  return (
    <>
      <PageTitle action={action}>Rules</PageTitle>
      <div className="space-y-4">
        <p className="-mt-3 text-soft">
          A rule set is your policy, which code checks against a proposal’s facts. Its seats can sit
          in any session.
        </p>
        <ImportResult importing={importing} />
        <Loaded query={list}>
          {({ sets }) => sets.map((set) => <SetCard key={set.id} set={set} />)}
        </Loaded>
        <Section title={POLICY_TITLE} className="pt-4">
          <Policy />
        </Section>
      </div>
    </>
  );
}

function SetCard({ set }: { set: RuleSet }) {
  const { workspace, workspaceId } = useWorkspace();
  const { id, name, description, seats, scenarios } = set;
  return (
    <Card
      title={name}
      lead={description}
      aside={
        <ButtonLink href={`/w/${workspaceId}/rules/${id}`}>
          Open <span className="sr-only">{name}</span>
        </ButtonLink>
      }
    >
      <SetBadges set={set} />
      <ul aria-label="Seats" className="mt-4 grid grid-cols-2 gap-3 sm:grid-cols-4">
        {seats.map((seat) => (
          <li key={seat.id} className="min-w-0 border-l-2 pl-2.5">
            <p className={seat.enabled ? 'font-medium' : 'text-soft'}>{seat.name}</p>
            <p className="text-xs text-soft">
              {seat.enabled ? plural(seat.rules.length, 'rule') : 'Switched off'}
            </p>
          </li>
        ))}
      </ul>
      {workspace.can.convene && scenarios.length > 0 && (
        <div className="mt-4 flex flex-wrap items-center gap-2 border-t pt-3">
          <h3 className="mr-1 text-xs text-soft max-sm:basis-full">Run a scenario</h3>
          {scenarios.map((scenario) => (
            <RunScenario key={scenario.id} set={set} scenario={scenario}>
              {scenario.name}
            </RunScenario>
          ))}
        </div>
      )}
    </Card>
  );
}
