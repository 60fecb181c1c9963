import type { Failure, FailureCause } from '@council/engine';
import { z } from 'zod';
import { CallError } from './call-error';

/**
 * Statuses alone mislead: Gemini refuses a key with 400, and an empty account is 429 at OpenAI and
 * 400 at Anthropic. "Quota" and "billing" prove nothing, as Gemini and Groq say them of rate limits.
 */
const SIGNS: [FailureCause, RegExp][] = [
  [
    'no-credit',
    /insufficient[_ ](quota|credit|balance|funds)|credit balance|credits are depleted|billing_(error|disabled|hard_limit|not_active)|spend(ing)?[_ ](limit|cap)|API usage limits/i,
  ],
  ['bad-key', /invalid_api_key|API_KEY_INVALID|authentication_error|incorrect API key/i],
  ['rate-limited', /rate_limit|RESOURCE_EXHAUSTED/],
  // These would pass for a bad key or a failing provider, by their status or their lack of one.
  ['refused', /invalid_prompt|(bio|cyber|content)_policy|"content_filter"|"flagged_input"/],
  // Groq goes on to speak of the context window, which is not what is wrong.
  ['bad-request', /max_tokens`? must be less than/],
  [
    'context-full',
    /context[_ ](length|window|size|limit)|prompt is too long|input token count|reduce the length|request_too_large/i,
  ],
  ['unknown-model', /model_not_found|model_decommissioned|not a valid model|invalid[_ ]model/i],
];

const STATUSES: Record<number, FailureCause> = {
  401: 'bad-key',
  402: 'no-credit',
  403: 'bad-key',
  408: 'provider-error',
  413: 'context-full',
  429: 'rate-limited',
};

const Said = z.object({ message: z.string(), code: z.unknown().optional() });
const ErrorBody = z.union([
  z.object({ error: Said }).transform(({ error }) => error),
  z.object({ error: z.string() }).transform(({ error }) => Said.parse({ message: error })),
  z.object({ detail: z.string() }).transform(({ detail }) => Said.parse({ message: detail })),
  Said,
]);

/** An error that the provider reported: as a response with a status, or inside its stream. */
export function providerError(body: string, httpStatus?: number): CallError {
  const said = saidIn(body);
  const status = httpStatus ?? (typeof said?.code === 'number' ? said.code : 500);
  const detail = said?.message ?? `HTTP ${status}. ${body.trimStart().startsWith('<') ? '' : body}`;

  if (status >= 300 && status < 400) {
    return new CallError('blocked-address', 'The endpoint redirects. Use its final address.');
  }
  const cause = SIGNS.find(([, sign]) => sign.test(body))?.[0] ?? STATUSES[status];
  if (cause) return new CallError(cause, detail);
  if (status !== 404) {
    return new CallError(status >= 400 && status < 500 ? 'bad-request' : 'provider-error', detail);
  }
  return /\bmodel\b|\bmodels\/|no endpoints found/i.test(said?.message ?? '')
    ? new CallError('unknown-model', detail)
    : noApiError(detail);
}

export const noApiError = (detail: string) =>
  new CallError('network', `No API was found at this address; check its path. ${detail}`);

function saidIn(body: string) {
  try {
    return ErrorBody.parse(JSON.parse(body));
  } catch {
    return undefined;
  }
}

/** Names the cause of whatever an SDK threw. */
export function classify(thrown: unknown): Failure {
  const chain: Error[] = [];
  for (let error = thrown; error instanceof Error; error = error.cause) chain.push(error);

  const known = chain.find((error) => error instanceof CallError);
  if (known) return known.failure;

  const [outer] = chain;
  const root = chain.at(-1);
  if (!outer || !root) return { cause: 'provider-error', detail: String(thrown) };

  // An error event in a stream: OpenAI and Anthropic attach it, and Gemini quotes it.
  if ('error' in outer && outer.error) return providerError(JSON.stringify(outer.error)).failure;
  if (outer.name === 'ApiError') return providerError(outer.message.replace(/^[^{]*/, '')).failure;

  // With several addresses to try, a refused connection has a code but no message.
  const detail = root.message || ('code' in root ? String(root.code) : undefined);
  const says = (pattern: RegExp) => chain.some(({ message }) => pattern.test(message));
  if (says(/^terminated$|^Incomplete JSON segment/)) return { cause: 'cut-off', detail };
  if (says(/^fetch failed$|^Connection error|^Request timed out/)) {
    return { cause: 'network', detail };
  }
  if (root instanceof z.ZodError || root instanceof SyntaxError) {
    return { cause: 'provider-error', detail: 'The reply was not in the provider’s format.' };
  }
  return { cause: 'provider-error', detail };
}
