import type { SessionState } from '../session/state';
import type { SignedHead, StoredEvent } from './stored-event';

export interface Append {
  events: readonly StoredEvent[];
  head: SignedHead;
  /** Earlier events from which these redact a part, as they are to be kept from now on. */
  erased?: readonly StoredEvent[];
  /** The state after these events, for a store that keeps projections. */
  state: SessionState;
}

export interface Log {
  /** The stream's events after a seq, in order. */
  read: (stream: string, after: number) => Promise<StoredEvent[]>;
  head: (stream: string) => Promise<SignedHead | undefined>;
  /**
   * All or nothing. A conflict means that another writer took the first seq. A store that holds many
   * sessions may refuse a call's start with `OverMonthlyCap`, since only it can see them all at once.
   */
  append: (append: Append) => Promise<'stored' | 'conflict'>;
}

/** What is stored is not what was written. */
export class DamagedLog extends Error {
  override readonly name = 'DamagedLog';
}

/** The call that these events start could take its workspace past the month's cap. */
export class OverMonthlyCap extends Error {
  override readonly name = 'OverMonthlyCap';
}
