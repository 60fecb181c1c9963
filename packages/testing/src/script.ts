import type { IncomingHttpHeaders } from 'node:http';
import type { Provider, Source } from '@council/engine';

export interface MockListing {
  provider: Provider;
  headers: IncomingHttpHeaders;
  /** The key, from whichever header this provider takes it in. */
  key: string | undefined;
  /** Resolves when the connection closes, from either end. */
  closed: Promise<void>;
}

export interface Tokens {
  input: number;
  output: number;
}

export interface MockRequest extends MockListing {
  model: string;
  /** The JSON body as it was sent. */
  body: Record<string, unknown>;
  /** The system and user text, joined. */
  text: string;
  schemaName: string | undefined;
  /** The schema as a format or, with none, as the prompt's last line spells it out. */
  schema: Record<string, unknown> | undefined;
  maxOutputTokens: number | undefined;
  /** Whether the model was offered its provider's web search. */
  search: boolean;
  /** The count that the mock reported, once the reply has ended. */
  usage?: Tokens;
}

/** Faults that a provider answers with an error status. */
export type HttpFault =
  'bad-key' | 'no-credit' | 'unknown-model' | 'rate-limited' | 'server-error' | 'context-full';

export type Fault =
  | HttpFault
  | 'stall'
  | 'endless'
  | 'cut'
  | 'refusal'
  | 'reasoning-only'
  | 'empty'
  | 'mid-stream-error';

/** Any other HTTP response. A string body is sent as it is, anything else as JSON. */
export interface HttpReply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
  /** The body is sent, and then nothing more. */
  staysOpen?: boolean;
}

export interface Pacing {
  /** The first half of the text is sent at once, and the rest when this settles. */
  hold?: Promise<unknown>;
  /** The pause between chunks. */
  delayMs?: number;
  /** Chunks of reasoning that come before the text. */
  reasoning?: string[];
}

/** Played only to a request that offers web search. */
export interface Searching {
  /** The model makes one search, which finds these, and cites them. */
  sources?: Source[];
}

export type StreamedReply = ({ json: unknown } | { text: string } | { chunks: string[] }) &
  Pacing &
  Searching;

export type Reply = StreamedReply | { fault: Fault } | HttpReply;

export type Script<Request, Answer> = (
  request: Request,
) => Answer | undefined | Promise<Answer | undefined>;
