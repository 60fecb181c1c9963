import type { Failure, ModelRequest, Usage } from '@council/engine';
import type { Connection } from '../connection';
import type { Transport } from '../network/transport';
import type { Page } from '../search/sources';

export type StreamEvent =
  | { type: 'text'; text: string }
  /** A sign that the model is at work. The text is empty where the provider hides it. */
  | { type: 'reasoning'; text: string }
  /** The model begins to reason, and the provider may send nothing until it has done. */
  | { type: 'pondering' }
  /** The model turns to a tool, so what it has said so far was no answer. */
  | { type: 'aside' }
  /** A web search that the provider charges for. */
  | { type: 'search' }
  | { type: 'pages'; pages: Page[] }
  /** The count so far. Each replaces the last. */
  | { type: 'usage'; usage: Usage }
  /** The provider's terminal signal. */
  | { type: 'end'; failure?: Failure };

/** Translates to and from one SDK. Timers, aborts and errors are the runner's business. */
export interface Adapter {
  stream: (
    transport: Transport,
    model: string,
    request: ModelRequest,
    signal: AbortSignal,
    options: Pick<Connection, 'requiresSchema'>,
  ) => AsyncIterable<StreamEvent>;
  list: (transport: Transport, signal: AbortSignal) => AsyncIterable<string>;
}

/** What each of a provider's stop reasons means. */
export type Endings<Reason extends string = string> = Partial<
  Record<Reason, Failure['cause'] | 'done'>
>;

export function ending(endings: Endings, reason: string, explanation?: string | null): StreamEvent {
  const cause = (Object.hasOwn(endings, reason) && endings[reason]) || 'provider-error';
  if (cause === 'done') return { type: 'end' };
  const detail = explanation || `The reply ended with "${reason}".`;
  return { type: 'end', failure: { cause, detail } };
}
