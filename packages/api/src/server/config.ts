import { dataFolder, loadKeys, type Keys } from '@council/db';
import { describeProblems, problemsOf, type Provider, type Tiers } from '@council/engine';
import {
  connectionsFromEnv,
  createOutboundGuard,
  defaultSettingsFromEnv,
  readingTokensFromEnv,
  tiersFromEnv,
  type Connections,
  type DefaultSettings,
  type OutboundGuard,
} from '@council/providers';
import { z } from 'zod';
import { OperatingVariables, operatingOf, type Operating } from '../operating/settings';
import { SignOnEnvironment, type SignOnSettings } from '../accounts/sign-on/settings';

export class BadSetting extends Error {
  override readonly name = 'BadSetting';
}

const wholeNumber = (max: number, min = 0) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};

export const Environment = z.object({
  ...OperatingVariables.shape,
  PORT: wholeNumber(65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  COUNCIL_URL: z
    .url({ protocol: /^https?$/, error: 'must be a URL that starts with http:// or https://' })
    .transform((url) => new URL(url))
    .refine((url) => url.href === `${url.origin}/`, { error: 'must be an origin, with no path' })
    .transform((url) => url.origin)
    .optional(),
  COUNCIL_TRUSTED_PROXIES: wholeNumber(10).default(0),
  COUNCIL_ALLOWED_ENDPOINTS: z.string().default(''),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, { error: 'must start with postgres:// or postgresql://' })
    // The driver also takes a URL with no host, for a Unix socket.
    .refine((url) => URL.canParse(url.replace('@/', '@localhost/')), {
      error: 'must be a URL. In a password, write / as %2F, # as %23 and ? as %3F',
    })
    .optional(),
  REDIS_URL: z
    .url({ protocol: /^rediss?$/, error: 'must be a URL that starts with redis:// or rediss://' })
    .optional(),
  COUNCIL_PROVIDER_CALLS: wholeNumber(10_000, 1).default(64),
  OPENAI_BASE_URL: z.string().optional(),
  ANTHROPIC_BASE_URL: z.string().optional(),
  GEMINI_BASE_URL: z.string().optional(),
});

export interface Config extends Operating {
  port: number;
  host: string;
  publicUrl?: string;
  /** How many proxies stand in front, so that rate limits see the visitor's address. */
  trustedProxies: number;
  databaseUrl?: string;
  /** Where several nodes on one database meet. */
  redisUrl?: string;
  /** How many calls one provider may have in flight, across all nodes. */
  callsPerProvider: number;
  dataFolder: string;
  keys: Keys;
  /** The providers that the environment sets up for every workspace. */
  connections: Connections;
  /** The tiers of a workspace that chose none. */
  tiers: Tiers;
  defaultSettings: DefaultSettings;
  /** The longest brief that a model is given to read facts from. */
  readingTokens: number;
  /** Where the operator sends a vendor's calls, whichever key they carry. */
  gateways: Partial<Record<Provider, string>>;
  guard: OutboundGuard;
  signOn?: SignOnSettings;
}

export function readConfig(env: Record<string, string | undefined>): Config {
  const set = Object.entries(env).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  const { data, error } = Environment.safeParse(Object.fromEntries(set));
  if (error) throw new BadSetting(describeProblems(problemsOf(error)));
  const signOn = SignOnEnvironment.safeParse(Object.fromEntries(set));
  if (signOn.error) throw new BadSetting(describeProblems(problemsOf(signOn.error)));
  if (data.REDIS_URL && !data.DATABASE_URL) {
    throw new BadSetting('REDIS_URL needs DATABASE_URL: the embedded database takes one node.');
  }

  return {
    ...operatingOf(data),
    port: data.PORT,
    host: data.HOST,
    publicUrl: data.COUNCIL_URL,
    trustedProxies: data.COUNCIL_TRUSTED_PROXIES,
    databaseUrl: data.DATABASE_URL,
    redisUrl: data.REDIS_URL,
    callsPerProvider: data.COUNCIL_PROVIDER_CALLS,
    dataFolder: dataFolder(env),
    connections: connectionsFromEnv(env),
    tiers: tiersFromEnv(env),
    defaultSettings: defaultSettingsFromEnv(env),
    readingTokens: readingTokensFromEnv(env),
    gateways: {
      openai: data.OPENAI_BASE_URL,
      anthropic: data.ANTHROPIC_BASE_URL,
      gemini: data.GEMINI_BASE_URL,
    },
    guard: createOutboundGuard(data.COUNCIL_ALLOWED_ENDPOINTS.split(',')),
    signOn: signOn.data,
    keys: keysOf(env),
  };
}

function keysOf(env: Record<string, string | undefined>): Keys {
  try {
    return loadKeys(env);
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    throw new BadSetting(
      `The secret in ${dataFolder(env)} (COUNCIL_DATA_DIR) cannot be used: ${why}`,
    );
  }
}
