import {
  ModelName,
  PlanSettings,
  READING_TOKENS,
  TIERS,
  type Provider,
  type Supply,
  type Tier,
  type Tiers,
} from '@council/engine';
import { z } from 'zod';
import { ProviderConfigError, type Connections } from './connection';
import { unreachableTiers } from './defaults';
import { baseUrlProblem } from './network/base-url';
import { KEY_PATTERN } from './network/transport';

/** The one variable without which a provider is not set up. */
export const REQUIRED_VARIABLE = {
  openai: 'OPENAI_API_KEY',
  anthropic: 'ANTHROPIC_API_KEY',
  gemini: 'GEMINI_API_KEY',
  compatible: 'COUNCIL_COMPATIBLE_URL',
} as const satisfies Record<Provider, string>;

const variable = <T>(schema: z.ZodType<T, string>) =>
  z
    .string()
    .optional()
    .transform((value) => value?.trim() || undefined)
    .pipe(schema.optional());

const Key = variable(z.string().regex(KEY_PATTERN, 'must be plain ASCII with no spaces'));

const BaseUrl = variable(
  z.string().superRefine((url, context) => {
    const problem = baseUrlProblem(url);
    if (problem) context.addIssue(problem);
  }),
);

const Environment = z.object({
  OPENAI_API_KEY: Key,
  OPENAI_BASE_URL: BaseUrl,
  ANTHROPIC_API_KEY: Key,
  ANTHROPIC_BASE_URL: BaseUrl,
  GEMINI_API_KEY: Key,
  GEMINI_BASE_URL: BaseUrl,
  COUNCIL_COMPATIBLE_URL: BaseUrl,
  COUNCIL_COMPATIBLE_KEY: Key,
  COUNCIL_COMPATIBLE_MODEL: variable(
    z
      .string()
      .transform((id) => id.replace(/^compatible\//, ''))
      .refine(
        (id) => ModelName.safeParse(`compatible/${id}`).success,
        'must be a model id, such as llama3.2',
      ),
  ),
  MODEL_CONTEXT_TOKENS: variable(
    z
      .string()
      .regex(/^[1-9]\d{3,8}$/, 'must be a whole number of at least 1000, in digits only')
      .transform(Number),
  ),
});

const TierVariables = z.object({
  COUNCIL_MODEL_CHEAPEST: variable(ModelName),
  COUNCIL_MODEL_STANDARD: variable(ModelName),
  COUNCIL_MODEL_STRONGEST: variable(ModelName),
});

const TIER_VARIABLE = {
  cheapest: 'COUNCIL_MODEL_CHEAPEST',
  standard: 'COUNCIL_MODEL_STANDARD',
  strongest: 'COUNCIL_MODEL_STRONGEST',
} as const satisfies Record<Tier, string>;

const { mode, minProviders, drafts, reviseThreshold } = PlanSettings.shape;

/** `Number` alone would take "0x3" and "1e1". */
const inDigits = (figure: z.ZodType<number, number>) =>
  variable(
    z
      .string()
      .transform((typed) => (/^\d+$/.test(typed) ? Number(typed) : NaN))
      .pipe(figure),
  );

const PlanVariables = z.object({
  AI_COUNCIL_MODE: variable(mode.unwrap()),
  AI_COUNCIL_MIN_PROVIDERS: inDigits(minProviders.unwrap()),
  SELF_CONSISTENCY_N: inDigits(drafts.unwrap()),
  CRITIQUE_REVISE_THRESHOLD: inDigits(reviseThreshold.unwrap()),
});

type Env = Record<string, string | undefined>;

function read<T>(variables: z.ZodType<T>, env: Env): T {
  const { data, error } = variables.safeParse(env);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`);
  throw new ProviderConfigError(problems.join(' '));
}

export function tiersFromEnv(env: Env): Tiers {
  const data = read(TierVariables, env);
  const tiers: Tiers = {};
  for (const tier of TIERS) {
    const model = data[TIER_VARIABLE[tier]];
    if (model) tiers[tier] = model;
  }
  return tiers;
}

/** The longest brief from which any provider's model is asked to read facts. */
export const readingTokensFromEnv = (env: Env): number =>
  read(Environment, env).MODEL_CONTEXT_TOKENS ?? READING_TOKENS;

export type DefaultSettings = NonNullable<Supply['defaultSettings']>;

export function defaultSettingsFromEnv(env: Env): DefaultSettings {
  const data = read(PlanVariables, env);
  return {
    plan: {
      mode: data.AI_COUNCIL_MODE,
      minProviders: data.AI_COUNCIL_MIN_PROVIDERS,
      drafts: data.SELF_CONSISTENCY_N,
      reviseThreshold: data.CRITIQUE_REVISE_THRESHOLD,
    },
  };
}

/** For where the environment is all there is. On a server, a workspace may add the provider. */
export function requireProviders(tiers: Tiers, connections: Connections): void {
  const problems = unreachableTiers(tiers, connections).map(
    ({ tier, provider }) =>
      `${TIER_VARIABLE[tier]} names a provider that is not set up. Set ${REQUIRED_VARIABLE[provider]}.`,
  );
  if (problems.length > 0) throw new ProviderConfigError(problems.join(' '));
}

export function connectionsFromEnv(env: Env): Connections {
  const data = read(Environment, env);
  const connections: Connections = {};
  for (const [provider, key, baseUrl] of [
    ['openai', data.OPENAI_API_KEY, data.OPENAI_BASE_URL],
    ['anthropic', data.ANTHROPIC_API_KEY, data.ANTHROPIC_BASE_URL],
    ['gemini', data.GEMINI_API_KEY, data.GEMINI_BASE_URL],
  ] as const) {
    if (key) connections[provider] = { provider, key, baseUrl };
  }
  if (data.COUNCIL_COMPATIBLE_URL) {
    connections.compatible = {
      provider: 'compatible',
      baseUrl: data.COUNCIL_COMPATIBLE_URL,
      key: data.COUNCIL_COMPATIBLE_KEY,
      defaultModel: data.COUNCIL_COMPATIBLE_MODEL,
      contextTokens: data.MODEL_CONTEXT_TOKENS,
    };
  }
  return connections;
}
