import { createInProcessJobs, type Job, type Jobs } from '@council/engine';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { CreateLimiter } from '../access/rate-limits';
import { createInProcessHealth, type ProviderHealth } from '../models/health';
import { createInProcessSlots, type Slots } from '../models/queue';
import type { RoomServer } from '../rooms/channels';
import { NO_PEERS, type Peers } from './peers';

export interface NodeJobs extends Jobs {
  /** Leaves new jobs to the other nodes, and gives those in hand some time to finish. */
  drain: (graceMs: number) => Promise<void>;
  /** Resolves once no job is running here. */
  close: () => Promise<void>;
}

/** What nodes share besides the database. None of it is needed to rebuild a session. */
export interface Cluster {
  io: RoomServer;
  jobs: NodeJobs;
  slots: Slots;
  health: ProviderHealth;
  createLimiter: CreateLimiter;
  peers: Peers;
  leave: () => Promise<void>;
}

export interface ClusterOptions {
  io: RoomServer;
  /** How many calls one provider may have in flight. */
  callsPerProvider: number;
  onJobError: (error: unknown, job: Job) => void;
}

/** A cluster of one, which keeps everything in its own memory. */
export function standAlone({ io, callsPerProvider, onJobError }: ClusterOptions): Cluster {
  return {
    io,
    // With nobody to hand the rooms to, the sooner this node is started again the better.
    jobs: { ...createInProcessJobs(onJobError), drain: async () => {} },
    slots: createInProcessSlots(callsPerProvider),
    health: createInProcessHealth(),
    createLimiter: (rate) => new RateLimiterMemory(rate),
    peers: NO_PEERS,
    leave: async () => {},
  };
}
