import type { Provider } from '@council/engine';
import { CallError } from '../call/call-error';
import { noApiError, providerError } from '../call/classify';
import type { Connection, OutboundRequest } from '../connection';
import { baseUrlProblem, tidyBaseUrl } from './base-url';

export const KEY_PATTERN = /^[!-~]+$/;

/** The options that every SDK's client is made with. */
export interface Transport {
  baseURL: string;
  apiKey: string;
  fetch: typeof fetch;
}

const VENDOR_URLS: Partial<Record<Provider, string>> = {
  openai: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com',
  gemini: 'https://generativelanguage.googleapis.com',
};

const KEY_HEADERS: Record<Provider, (key: string) => Record<string, string>> = {
  openai: (key) => ({ authorization: `Bearer ${key}` }),
  anthropic: (key) => ({ 'x-api-key': key }),
  gemini: (key) => ({ 'x-goog-api-key': key }),
  compatible: (key) => ({ authorization: `Bearer ${key}` }),
};

/**
 * The SDKs add headers from the environment (organisation, project, `*_CUSTOM_HEADERS`), whatever
 * the endpoint, and those can even replace the key. So only these of their headers are sent.
 */
const SDK_HEADERS = new Set(['accept', 'content-type', 'user-agent', 'anthropic-version']);

const MAX_ERROR_BYTES = 16_384;

/** The one way out to a provider: this connection's key, to this connection's address. */
export function openTransport({ provider, key, baseUrl, guard }: Connection): Transport {
  const url = baseUrl || VENDOR_URLS[provider];
  if (!url || (!key && provider !== 'compatible')) {
    throw new CallError('no-key', `Add its ${url ? 'key' : 'address'} in Settings > Models.`);
  }
  const problem = baseUrlProblem(url);
  if (problem) throw new CallError('blocked-address', `The address ${problem}.`);
  if (key && !KEY_PATTERN.test(key)) {
    throw new CallError('bad-key', 'A key must be plain ASCII with no spaces.');
  }
  const send = guard?.fetch ?? sendUnguarded;

  return {
    baseURL: tidyBaseUrl(url),
    // An SDK that is given no key goes looking for one.
    apiKey: 'set-by-the-transport',
    async fetch(input, { method, headers, body, signal } = {}) {
      const kept = [...new Headers(headers)].filter(([name]) => SDK_HEADERS.has(name));
      const response = await send(input instanceof Request ? input.url : input.toString(), {
        method,
        headers: { ...Object.fromEntries(kept), ...(key ? KEY_HEADERS[provider](key) : {}) },
        body: typeof body === 'string' ? body : undefined,
        signal: signal ?? undefined,
      });
      // Read here, since OpenAI's SDK drops an error body that is not in its own vendor's shape.
      if (!response.ok) throw providerError(await startOfBody(response), response.status);
      if (response.headers.get('content-type')?.startsWith('text/html')) {
        await response.body?.cancel();
        throw noApiError('It answers with a web page.');
      }
      return response;
    },
  };
}

const sendUnguarded = (url: string, request: OutboundRequest) =>
  fetch(url, { ...request, redirect: 'manual' });

async function startOfBody({ body }: Response): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of body ?? []) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length >= MAX_ERROR_BYTES) break;
  }
  return bytes.toString('utf8', 0, MAX_ERROR_BYTES);
}
