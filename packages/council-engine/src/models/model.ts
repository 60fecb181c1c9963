import { z } from 'zod';

export const PROVIDERS = ['openai', 'anthropic', 'gemini', 'compatible'] as const;
export const Provider = z.enum(PROVIDERS);
export type Provider = z.infer<typeof Provider>;

export const PROVIDER_NAMES: Record<Provider, string> = {
  openai: 'OpenAI',
  anthropic: 'Anthropic',
  gemini: 'Gemini',
  compatible: 'Compatible endpoint',
};

/** `PROVIDER/ID`. The id may hold slashes of its own, as OpenRouter's do. */
export const ModelName = z
  .string()
  .trim()
  .regex(new RegExp(`^(${PROVIDERS.join('|')})/[!-~]{1,200}$`), {
    error: `must be PROVIDER/ID, where the provider is one of ${PROVIDERS.join(', ')}`,
  });
export type ModelName = z.infer<typeof ModelName>;

/** Where leaving a model unsaid would mean a default one. */
export const NO_MODEL = 'none';

export function splitModelName(name: ModelName): { provider: Provider; id: string } {
  const slash = name.indexOf('/');
  return { provider: Provider.parse(name.slice(0, slash)), id: name.slice(slash + 1) };
}

export const Usage = z.object({
  /** Every input token, the cached ones included. */
  input: z.int().nonnegative(),
  /** Every output token, reasoning included. */
  output: z.int().nonnegative(),
  cacheRead: z.int().nonnegative().optional(),
  cacheWrite: z.int().nonnegative().optional(),
  /** Web searches, which providers charge for by the piece. */
  searches: z.int().nonnegative().optional(),
  /** Set when the call ended before the provider reported its count. */
  estimated: z.literal(true).optional(),
});
export type Usage = z.infer<typeof Usage>;

/** Why a model gave no answer, in the words that the moderator reads. */
export const FAILURE_CAUSES = {
  'no-key': 'the provider is not set up',
  'bad-key': 'the key was refused',
  'no-credit': 'the account is out of credit',
  'unknown-model': 'the model was not found',
  'rate-limited': 'the rate limit was exceeded',
  degraded: 'the provider was degraded, so it was not called',
  stalled: 'the stream stalled',
  network: 'the provider could not be reached',
  'provider-error': 'the provider had an error',
  'bad-request': 'the provider rejected the request',
  'blocked-address': 'the endpoint’s address is not allowed',
  'cut-off': 'the reply was cut off',
  'out-of-tokens': 'the model ran out of tokens',
  refused: 'the model declined to answer',
  empty: 'the reply was empty',
  'too-long': 'the reply was longer than a turn may be',
  'invalid-reply': 'the reply did not fit the form',
  'sent-back': 'the reply was sent back',
  'context-full': 'the brief does not fit the model’s context',
  crashed: 'the server stopped twice during the call',
  aborted: 'the call was stopped',
} as const;
export type FailureCause = keyof typeof FAILURE_CAUSES;
export const FailureCause = z.custom<FailureCause>(
  (value) => typeof value === 'string' && Object.hasOwn(FAILURE_CAUSES, value),
);

export interface Failure {
  cause: FailureCause;
  /** The provider's own words, with no key in them. */
  detail?: string;
}

export interface ModelRequest {
  system: string;
  /** Passages that only grow at the end from call to call, so a provider can cache them. */
  history: readonly string[];
  /** What is asked now. It follows the history in one user turn. */
  prompt: string;
  /** A strict JSON Schema: an object whose every property is required. */
  schema: { name: string; json: Record<string, unknown> };
  maxOutputTokens: number;
  /** No later call will open as this one does, so it is not worth a cache that charges to write. */
  once?: boolean;
  /** Lets the model use its provider's web search. Set only for a model that has `search`. */
  search?: true;
}

/** A page that a provider says its model drew on. */
export const Source = z.object({ url: z.string(), title: z.string() });
export type Source = z.infer<typeof Source>;

export interface ModelResult {
  /** All the text received, also when the call failed. */
  text: string;
  /** Absent when the provider reported none. */
  usage?: Usage;
  failure?: Failure;
  sources?: Source[];
}

export interface CallOptions {
  signal: AbortSignal;
  onText: (delta: string) => void;
}

export interface Model {
  /** How many tokens a request and its reply may hold together. */
  contextTokens: number;
  /** The most that searching the web can add to one call. Absent where the model cannot search. */
  search?: { searches: number; input: number };
  /** In millionths of a US dollar, or null when the price is unknown. */
  cost: (usage: Usage) => number | null;
  /** Never rejects: a failure or an abort is part of the result. */
  call: (request: ModelRequest, options: CallOptions) => Promise<ModelResult>;
}
