import { domainToASCII } from 'node:url';
import { z } from 'zod';
import { atMost } from '../../server/input';

const required = {
  error: ({ input }: { input?: unknown }) =>
    input === undefined ? 'is needed for single sign-on, which is partly set up' : undefined,
};

/** The client's secret and people's tokens go to these addresses. */
export function isPrivateInTransit(address: string): boolean {
  const url = URL.parse(address);
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(url?.hostname ?? '');
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && isLocal);
}

export const DISCOVERY_PATH = '/.well-known/openid-configuration';

const Issuer = z
  .string(required)
  .refine(isPrivateInTransit, {
    error: 'must be a URL that starts with https://, or with http:// on this machine',
    abort: true,
  })
  .refine((issuer) => !/[?#]|\/\/[^/]*@/.test(issuer) && !issuer.includes(DISCOVERY_PATH), {
    error: `must be the issuer alone, with no login, query or ${DISCOVERY_PATH}`,
  });

const Domains = z
  .string(required)
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .transform((domains) => domains.map((domain) => domain.replace(/^@/, '')))
  .refine((domains) => domains.length > 0 && domains.every(isDomain), {
    error: 'must list whole domains, such as example.com,eu.example.com, with no wildcard',
  })
  .transform((domains) => domains.map(domainToASCII));

function isDomain(name: string): boolean {
  // `domainToASCII` would cut off a path.
  return !/[/\\?#]/.test(name) && z.regexes.domain.test(domainToASCII(name));
}

export const SignOnVariables = z.object({
  COUNCIL_OIDC_ISSUER: Issuer,
  COUNCIL_OIDC_CLIENT_ID: z.string(required),
  COUNCIL_OIDC_CLIENT_SECRET: z.string(required),
  COUNCIL_OIDC_DOMAINS: Domains,
  COUNCIL_OIDC_LABEL: z
    .string()
    .max(...atMost(40))
    .default('Use single sign-on'),
  COUNCIL_OIDC_ASSUME_VERIFIED: z.stringbool({ error: 'must be true or false' }).default(false),
});

const Settings = SignOnVariables.transform((env) => ({
  issuer: env.COUNCIL_OIDC_ISSUER,
  clientId: env.COUNCIL_OIDC_CLIENT_ID,
  clientSecret: env.COUNCIL_OIDC_CLIENT_SECRET,
  domains: env.COUNCIL_OIDC_DOMAINS,
  /** The button's. */
  label: env.COUNCIL_OIDC_LABEL,
  /** Whether an email counts when the provider does not say if it was verified. */
  assumeVerified: env.COUNCIL_OIDC_ASSUME_VERIFIED,
}));
export type SignOnSettings = z.infer<typeof Settings>;

/** Reads the environment. Single sign-on is off unless one of its settings is there. */
export const SignOnEnvironment = z
  .record(z.string(), z.string())
  .transform((env): unknown =>
    Object.keys(SignOnVariables.shape).some((name) => name in env) ? env : undefined,
  )
  .pipe(Settings.optional());

/** For an email in lower case. */
export function isInDomains({ domains }: SignOnSettings, email: string): boolean {
  return domains.some((domain) => email.endsWith(`@${domain}`));
}
