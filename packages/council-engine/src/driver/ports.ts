import type { Log } from '../log/log';
import type { Signer } from '../log/signer';
import type { StoredEvent } from '../log/stored-event';
import type { Model, ModelName, Provider } from '../models/model';
import type { Protocol } from '../protocols/protocol';
import type { Degraded } from '../record/degraded';
import type { SessionState } from '../session/state';
import type { Delta } from './delta';

/** An open turn that a model or an offline seat must answer, or a person's whose time is up. */
export interface Job {
  sessionId: string;
  turnId: string;
  /** A turn that a cap held is a new job once it is let go, even if the last is still winding up. */
  holds: number;
}

export interface Jobs {
  /** Names the function that does the work. The driver calls this once. */
  process: (work: (job: Job) => Promise<void>) => void;
  /** Does nothing if the same job is waiting or running, so that a turn has one worker at a time. */
  add: (job: Job) => void;
  /** Adds it after a delay, in place of any earlier delay for the same job. */
  addLater: (job: Job, delayMs: number) => void;
}

export interface Broadcast {
  /** Events that are now stored, whole. Pass them through `viewOf` before showing them to anyone. */
  events: (state: SessionState, events: readonly StoredEvent[]) => void;
  delta: (sessionId: string, delta: Delta) => void;
}

/** Lets the sessions that share a provider's key learn of its trouble from one another. */
export interface Health {
  degrade: (sessionId: string, provider: Provider, until: number) => Promise<void>;
  degraded: (sessionId: string) => Promise<Degraded>;
}

/** Runs a turn's calls once its provider has room for them, or not at all if the signal comes first. */
export type Queue = (
  turn: { sessionId: string; provider: Provider; signal: AbortSignal },
  calls: () => Promise<void>,
) => Promise<void>;

export interface Ports {
  log: Log;
  jobs: Jobs;
  broadcast: Broadcast;
  signer: Signer;
  /** Asked before every turn, so that a changed key needs no restart. */
  openModel: (name: ModelName, sessionId: string) => Promise<Model>;
  /** Without it, a session knows only what it has seen itself. */
  health?: Health;
  /** Without it, every call is made at once. */
  queue?: Queue;
  /** A program's own, which this driver runs in place of those that ship. */
  ownProtocol?: Protocol;
  now: () => Date;
  randomBytes: (length: number) => Uint8Array;
}
