import type { IncomingHttpHeaders } from 'node:http';
import type { Source } from '@council/engine';
import { z } from 'zod';
import type { HttpFault, HttpReply, MockRequest, Tokens } from '../script';

export type Ending = 'done' | 'out-of-tokens' | 'refusal';

/** One provider's side of the wire. */
export interface Format {
  key: (headers: IncomingHttpHeaders) => string | undefined;
  /** Matches the path of a generation, below the provider's base URL. */
  generatePath: RegExp;
  listPath: string;
  read: (body: unknown, path: string) => Prompt;
  list: (query: URLSearchParams) => unknown;
  badRequest: (message: string) => HttpReply;
  faults: (request: { key: string; model: string }) => Record<HttpFault, HttpReply>;
  stream: (model: string, inputTokens: number) => Frames;
}

export interface Prompt extends Pick<
  MockRequest,
  'model' | 'schemaName' | 'schema' | 'maxOutputTokens' | 'search'
> {
  system: string[];
  /** Each message's blocks of text. */
  messages: string[][];
}

/** The server-sent events of one reply. */
export interface Frames {
  start: () => string;
  reasoning: (text: string) => string;
  text: (text: string) => string;
  /** One web search, before the reply's text. Absent where the provider has none. */
  search?: (sources: Source[]) => string;
  end: (ending: Ending, usage: Tokens) => string;
  error: () => string;
}

export const QUERY = 'what is known';
/** What a model says before it searches. */
export const ASIDE = 'Let me look that up.';

export const JsonObject = z.record(z.string(), z.unknown());

/** Anthropic and Gemini have no field for a schema's name, so it travels as the title. */
export const titleOf = (schema?: Record<string, unknown>) =>
  z.string().optional().parse(schema?.title);

export const TextBlocks = z.union([
  z.string().transform((text) => [text]),
  z.array(z.object({ text: z.string() }).transform(({ text }) => text)),
]);

export const bearer = (headers: IncomingHttpHeaders) =>
  headers.authorization?.replace(/^Bearer /, '');

export const data = (payload: unknown) => `data: ${JSON.stringify(payload)}\n\n`;

export const event = (type: string, payload: object = {}) =>
  `event: ${type}\n${data({ type, ...payload })}`;
