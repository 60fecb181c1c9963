import { defaultJson, startMockProvider, type MockRequest, type Reply } from '@council/testing';
import { prose } from './prose';

export const MODEL = 'compatible/bench';
/** As a hosted model writes: 50 tokens a second, of four characters each. */
const TOKEN_MS = 20;
const TOKEN = /.{1,4}/gs;

/** A loopback endpoint that the server calls through the real SDK. The script is for the seats' turns. */
export async function startModels(script: (request: MockRequest) => Reply | Promise<Reply>) {
  const mock = await startMockProvider();
  mock.reply((request) => {
    // It would keep every prompt.
    mock.requests.length = 0;
    return 'ready' in defaultJson(request) ? undefined : script(request);
  });
  return {
    baseUrl: mock.baseUrls.compatible,
    env: { ...mock.envFor('compatible'), COUNCIL_PROVIDER_CALLS: '1000' },
    [Symbol.asyncDispose]: mock.close,
  };
}

export function answerTo(request: Pick<MockRequest, 'schema' | 'model'>, speech: string) {
  const json = defaultJson(request);
  return { ...json, speech, ...('recommendation' in json && { recommendation: 'Launch.' }) };
}

/** An answer with a speech of this many bytes, all at once. */
export const speaking = (request: MockRequest, bytes: number) => ({
  json: answerTo(request, prose(bytes)),
});

/** The same, a token at a time. */
export const streaming = (request: MockRequest, bytes: number): Reply => ({
  chunks: JSON.stringify(speaking(request, bytes).json).match(TOKEN) ?? [],
  delayMs: TOKEN_MS,
});

export const modelSeats = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    name: `Seat ${at + 1}`,
    charter: 'Margins, cash and customers.',
    model: MODEL,
  }));
