'use client';

import { Doorway } from '@/ui/doorway';
import { Notice } from '@/ui/notice';
import { LoadedPage } from '@/ui/query-states';
import { PasswordForm } from './password-form';
import { SignOn } from './sign-on';
import { describeRefusal } from './sign-on-refusals';
import { useMe } from './use-me';

const asked = (name: string) => new URLSearchParams(location.search).get(name);

/** Only a plain path of this site, so that a crafted link cannot send someone elsewhere. */
function pageAskedFor(): string {
  // After a refusal, next-auth gives it back as a whole address.
  const next = asked('next') ?? asked('callbackUrl')?.replace(location.origin, '') ?? '';
  return /^(\/[\w-]+)+([?#].*)?$/.test(next) ? next : '/';
}

function WaysIn({ signOnLabel }: { signOnLabel?: string }) {
  const refusal = asked('error');
  // Otherwise the provider would send the same account straight back.
  const hints = refusal ? ({ prompt: 'login' } as const) : undefined;
  const byPassword = <PasswordForm next={pageAskedFor} />;
  return (
    <div className="space-y-5">
      {refusal && <Notice tone="bad">{describeRefusal(refusal)}</Notice>}
      {signOnLabel ? (
        <SignOn label={signOnLabel} hints={hints} next={pageAskedFor}>
          {byPassword}
        </SignOn>
      ) : (
        byPassword
      )}
    </div>
  );
}

export function SignIn() {
  return (
    <LoadedPage query={useMe()}>
      {({ isSetUp, signOnLabel }) =>
        isSetUp ? (
          <Doorway
            title="Sign in"
            lead="A guest needs no account: open your personal link, or the link that you were sent."
          >
            <WaysIn signOnLabel={signOnLabel} />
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
