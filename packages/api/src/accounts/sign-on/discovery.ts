import { describeProblems, problemsOf } from '@council/engine';
import { z } from 'zod';
import { DISCOVERY_PATH, isPrivateInTransit, type SignOnSettings } from './settings';

export const PROVIDER_TIMEOUT_MS = 10_000;

const Endpoint = z.string().refine(isPrivateInTransit, { error: 'must start with https://' });

const Discovered = z.object({
  issuer: z.string(),
  authorization_endpoint: Endpoint,
  token_endpoint: Endpoint,
  jwks_uri: Endpoint,
  userinfo_endpoint: Endpoint.optional(),
  token_endpoint_auth_methods_supported: z.array(z.string()).default(['client_secret_basic']),
  id_token_signing_alg_values_supported: z.array(z.string()).default(['RS256']),
});
export type Discovered = z.infer<typeof Discovered>;

/** Where `fetch` says why: ENOTFOUND, or a certificate's fault. */
const Failure = z.object({ cause: z.object({ code: z.string() }) });

const withoutSlash = (url: string) => url.replace(/\/$/, '');

/**
 * Asks the provider about itself, or rejects with words for the operator. next-auth's own discovery
 * neither compares the issuer nor looks at how tokens are signed.
 */
export async function discover({ issuer }: SignOnSettings): Promise<Discovered> {
  const url = withoutSlash(issuer) + DISCOVERY_PATH;
  const signal = AbortSignal.timeout(PROVIDER_TIMEOUT_MS);
  const response = await fetch(url, { signal, redirect: 'manual' }).catch((error: Error) => {
    const why = Failure.safeParse(error).data?.cause.code ?? error.name;
    throw new Error(`${url} cannot be reached (${why})`);
  });
  const body: unknown = await response.json().catch(() => undefined);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);

  const { data, error } = Discovered.safeParse(body);
  if (error) {
    throw new Error(`${url} does not describe a provider: ${describeProblems(problemsOf(error))}`);
  }
  if (withoutSlash(data.issuer) !== withoutSlash(issuer)) {
    throw new Error(
      `COUNCIL_OIDC_ISSUER is ${issuer}, but the provider calls itself ${data.issuer}`,
    );
  }
  return data;
}
