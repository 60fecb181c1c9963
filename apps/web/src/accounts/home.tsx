'use client';

import { Button } from '@/ui/button';
import { Doorway } from '@/ui/doorway';
import { LoadedPage, Redirect } from '@/ui/query-states';
import { leave } from './authenticate';
import { GuestSessions } from './guest-sessions';
import { useMe } from './use-me';

export function Home() {
  return (
    <LoadedPage query={useMe()}>
      {({ person }) => {
        if (!person) return <Redirect to="/sign-in" />;
        const [workspace] = person.workspaces;
        if (workspace) return <Redirect to={`/w/${workspace.id}`} />;
        const lead = person.email
          ? 'You are in no workspace. Ask an admin for an invitation.'
          : 'You are here as a guest.';
        return (
          <Doorway title={`Hello, ${person.name}`} lead={lead}>
            <div className="space-y-5">
              <GuestSessions />
              <Button onClick={() => void leave()}>Sign out</Button>
            </div>
          </Doorway>
        );
      }}
    </LoadedPage>
  );
}
