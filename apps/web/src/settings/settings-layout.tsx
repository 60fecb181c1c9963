'use client';

import type { ReactNode } from 'react';
import { NavLink } from '@/ui/nav-link';
import { PageTitle } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';

export function SettingsLayout({ children }: { children: ReactNode }) {
  const { workspace } = useWorkspace();
  const settings = `/w/${workspace.id}/settings`;
  return (
    <>
      <PageTitle>Settings</PageTitle>
      <div className="flex gap-x-8 gap-y-5 max-sm:flex-col">
        <nav
          aria-label="Settings"
          className="flex shrink-0 gap-1 max-sm:flex-wrap max-sm:gap-x-0 sm:w-40 sm:flex-col"
        >
          <NavLink href={`${settings}/people`}>People</NavLink>
          {workspace.can.manage && <NavLink href={`${settings}/models`}>Models</NavLink>}
          {workspace.can.manage && <NavLink href={`${settings}/costs`}>Costs</NavLink>}
          {workspace.can.manage && <NavLink href={`${settings}/webhook`}>Incoming webhook</NavLink>}
          {workspace.can.manage && (
            <NavLink href={`${settings}/outgoing`}>Outgoing webhooks</NavLink>
          )}
          <NavLink href={`${settings}/tokens`}>API tokens</NavLink>
          {workspace.can.manage && <NavLink href={`${settings}/audit`}>Audit</NavLink>}
        </nav>
        <div className="min-w-0 flex-1 space-y-5">{children}</div>
      </div>
    </>
  );
}
