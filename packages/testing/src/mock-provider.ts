import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Provider } from '@council/engine';
import { z } from 'zod';
import { defaultJson } from './default-json';
import { anthropic } from './formats/anthropic';
import { compatible } from './formats/compatible';
import { JsonObject, type Format } from './formats/format';
import { gemini } from './formats/gemini';
import { openai } from './formats/openai';
import { openStream, respond, sendHttp } from './respond';
import type { HttpFault, HttpReply, MockListing, MockRequest, Reply, Script } from './script';

const FORMATS: Record<Provider, Format> = { openai, anthropic, gemini, compatible };
const isProvider = (name: string): name is Provider => Object.hasOwn(FORMATS, name);

const KEYS: Record<Provider, string> = {
  openai: 'sk-test-openai-7f3a91c4',
  anthropic: 'sk-test-anthropic-2b8d60e5',
  gemini: 'test-gemini-c47e15a9',
  compatible: 'test-compatible-93d0f6b2',
};

const SOURCES = [{ url: 'https://example.com/report', title: 'A report' }];

function spelledOut(prompt: string) {
  const [line] = /^\{"type":"object".*\}$/.exec(prompt.slice(prompt.lastIndexOf('\n') + 1)) ?? [];
  return line === undefined ? undefined : JsonObject.parse(JSON.parse(line));
}

type ListReply = HttpReply | { fault: HttpFault | 'stall' };

export interface MockProvider {
  url: string;
  baseUrls: Record<Provider, string>;
  /** The keys in `env`. The mock accepts any key, unless a script says otherwise. */
  keys: Record<Provider, string>;
  /** The variables that point all four providers at this mock. */
  env: Record<string, string>;
  envFor: (...providers: Provider[]) => Record<string, string>;
  /** Every generation asked for, in order. */
  requests: MockRequest[];
  /** Every page of a model list asked for, in order. */
  listings: MockListing[];
  /** Scripts the generations. Where it returns undefined, the reply is `defaultJson`, with one source. */
  reply: (script: Script<MockRequest, Reply>) => void;
  replyToListing: (script: Script<MockListing, ListReply>) => void;
  /** Forgets the scripts and what was received. */
  reset: () => void;
  close: () => Promise<void>;
}

/** Serves all four providers' wire formats on a free loopback port. */
export async function startMockProvider(): Promise<MockProvider> {
  const requests: MockRequest[] = [];
  const listings: MockListing[] = [];
  let script: Script<MockRequest, Reply> | undefined;
  let listScript: Script<MockListing, ListReply> | undefined;

  async function route(incoming: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams } = new URL(incoming.url ?? '/', url);
    const [, provider = '', path = ''] = /^\/(\w+)(.*)$/.exec(pathname) ?? [];
    const notFound = { status: 404, body: '404 page not found' };
    if (!isProvider(provider)) return sendHttp(response, notFound);

    const format = FORMATS[provider];
    const { headers } = incoming;
    const closed = new Promise<void>((resolve) => response.once('close', resolve));
    const caller = { provider, headers, key: format.key(headers), closed };

    if (path === format.listPath) {
      listings.push(caller);
      const reply = (await listScript?.(caller)) ?? {
        status: 200,
        body: format.list(searchParams),
      };
      if ('status' in reply) return sendHttp(response, reply);
      if (reply.fault === 'stall') return openStream(response);
      return sendHttp(response, format.faults({ key: caller.key ?? '', model: '' })[reply.fault]);
    }
    if (!format.generatePath.test(path)) return sendHttp(response, notFound);

    const body = JsonObject.parse(await json(incoming));
    const { system, messages, ...asked } = format.read(body, path);
    const text = [...system, ...messages.map((blocks) => blocks.join(''))].join('\n\n');
    const request = { ...caller, ...asked, schema: asked.schema ?? spelledOut(text), body, text };
    requests.push(request);

    const isBlank = (block: string) => block.trim() === '';
    const isEmpty = (blocks: string[]) => blocks.length === 0 || blocks.some(isBlank);
    if (messages.length === 0 || messages.some(isEmpty) || system.some(isBlank)) {
      return sendHttp(response, format.badRequest('Messages must not be empty.'));
    }
    const reply = (await script?.(request)) ?? { json: defaultJson(request), sources: SOURCES };
    await respond(response, format, request, reply);
  }

  const server = createServer((incoming, response) => {
    // One request to a connection, so that `closed` speaks of the socket.
    response.setHeader('connection', 'close');
    route(incoming, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendHttp(response, { status: 500, body: `The mock failed: ${String(error)}` });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${z.object({ port: z.int() }).parse(server.address()).port}`;

  const baseUrls = {
    openai: `${url}/openai/v1`,
    anthropic: `${url}/anthropic`,
    gemini: `${url}/gemini`,
    compatible: `${url}/compatible/v1`,
  };
  const variables = {
    openai: { OPENAI_API_KEY: KEYS.openai, OPENAI_BASE_URL: baseUrls.openai },
    anthropic: { ANTHROPIC_API_KEY: KEYS.anthropic, ANTHROPIC_BASE_URL: baseUrls.anthropic },
    gemini: { GEMINI_API_KEY: KEYS.gemini, GEMINI_BASE_URL: baseUrls.gemini },
    compatible: {
      COUNCIL_COMPATIBLE_KEY: KEYS.compatible,
      COUNCIL_COMPATIBLE_URL: baseUrls.compatible,
    },
  };
  const envFor = (...providers: Provider[]) =>
    Object.fromEntries(providers.flatMap((provider) => Object.entries(variables[provider])));

  return {
    url,
    baseUrls,
    keys: KEYS,
    env: envFor('openai', 'anthropic', 'gemini', 'compatible'),
    envFor,
    requests,
    listings,
    reply: (next) => void (script = next),
    replyToListing: (next) => void (listScript = next),
    reset() {
      script = listScript = undefined;
      requests.length = listings.length = 0;
    },
    async close() {
      const stopped = once(server.close(), 'close');
      server.closeAllConnections();
      await stopped;
    },
  };
}
