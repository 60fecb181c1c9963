import { CallError, type OutboundGuard } from '@council/providers';
import { Webhook } from 'standardwebhooks';
import { readRetryAfter } from './back-off';
import type { Failure, Outcome } from './failures';
import type { Target } from './target';

const TIMEOUT_MS = 15_000;

/** One request, signed as Standard Webhooks says. `stop` cuts it short, and it then has no outcome. */
export async function post(
  guard: OutboundGuard,
  { url, secret }: Target,
  { id, body }: { id: string; body: string },
  stop: AbortSignal,
): Promise<Outcome | undefined> {
  const now = new Date();
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await guard.fetch(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Council',
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
        'webhook-signature': new Webhook(secret).sign(id, now, body),
      },
      body,
      signal: AbortSignal.any([timeout, stop]),
    });
    // Only the status counts, so a body of any size or speed is dropped unread.
    await response.body?.cancel().catch(() => {});
    return outcomeOf(response);
  } catch (error) {
    if (stop.aborted) return undefined;
    return { cause: timeout.aborted ? 'timed-out' : causeOf(error) };
  }
}

function outcomeOf({ ok, status: httpStatus, headers }: Response): Outcome {
  if (ok) return { httpStatus };
  if (httpStatus === 410) return { httpStatus, cause: 'gone' };
  if (httpStatus >= 300 && httpStatus < 400) return { httpStatus, cause: 'redirected' };
  const retryAfterMs = readRetryAfter(headers.get('retry-after'));
  return { httpStatus, cause: 'rejected', retryAfterMs };
}

/** fetch wraps what went wrong, which Node names by a code. */
function causeOf(thrown: unknown): Failure {
  for (let error = thrown; error instanceof Error; error = error.cause) {
    if (error instanceof CallError) return 'blocked-address';
    const code = 'code' in error ? String(error.code) : '';
    if (/^(ENOTFOUND|EAI_AGAIN)$/.test(code)) return 'unknown-host';
    if (/CERT|SSL|TLS|LEAF_SIGNATURE/.test(code)) return 'tls';
    if (/TIMEOUT|TIMEDOUT/.test(code)) return 'timed-out';
  }
  return 'no-connection';
}
