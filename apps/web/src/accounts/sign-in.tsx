'use client';

import { Doorway } from '@/ui/doorway';
import { LoadedPage } from '@/ui/query-states';
import { PasswordForm } from './password-form';
import { useMe } from './use-me';

/** Only a plain path of this site, so that a crafted link cannot send someone elsewhere. */
function pageAskedFor(): string {
  const next = new URLSearchParams(location.search).get('next') ?? '';
  return /^(\/[\w-]+)+([?#].*)?$/.test(next) ? next : '/';
}

export function SignIn() {
  return (
    <LoadedPage query={useMe()}>
      {({ isSetUp }) =>
        isSetUp ? (
          <Doorway
            title="Sign in"
            lead="A guest needs no account: open your personal link, or the link that you were sent."
          >
            <PasswordForm next={pageAskedFor} />
          </Doorway>
        ) : (
          <Doorway
            title="Council has no admin yet"
            lead="Open the one-time link that the server printed in its terminal when it started."
          />
        )
      }
    </LoadedPage>
  );
}
