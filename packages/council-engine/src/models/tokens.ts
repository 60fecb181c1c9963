import type { FailureCause, ModelRequest, ModelResult, Usage } from './model';

const BYTES_PER_TOKEN = 3;
const encoder = new TextEncoder();

/** Errs high for English, and by counting bytes stays near the truth for other scripts. */
export function estimateTokens(...texts: readonly string[]): number {
  return texts.reduce(
    (sum, text) => sum + Math.ceil((encoder.encode(text).length + 2) / BYTES_PER_TOKEN),
    0,
  );
}

export function inputTokens({ system, history, prompt, schema }: ModelRequest): number {
  return estimateTokens(system, ...history, prompt, JSON.stringify(schema.json));
}

/** Failures after which a provider has done no work to charge for. */
const TURNED_AWAY: readonly FailureCause[] = [
  'no-key',
  'bad-key',
  'no-credit',
  'unknown-model',
  'rate-limited',
  'network',
  'provider-error',
  'bad-request',
  'blocked-address',
  'context-full',
];

/** For a call whose provider reported no usage, such as one stopped mid-answer. */
export function estimateUsage(request: ModelRequest, { text, failure }: ModelResult): Usage {
  if (text === '' && failure && TURNED_AWAY.includes(failure.cause)) return { input: 0, output: 0 };
  return { input: inputTokens(request), output: text ? estimateTokens(text) : 0, estimated: true };
}
