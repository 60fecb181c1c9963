import type { PrismaClient } from '@council/db';
import type { Driver, Log, Signer } from '@council/engine';
import type { Logger } from 'pino';
import type { InTurn } from '../access/in-turn';
import type { Site } from '../access/site';
import type { RateLimits } from '../access/rate-limits';
import type { Ledger } from '../audit/ledger';
import type { ProviderHealth } from '../models/health';
import type { Peers } from '../nodes/peers';
import type { Metrics } from '../operating/metrics';
import type { Sender } from '../outgoing/sender';
import type { Whereabouts } from '../rooms/whereabouts';
import type { Rejections } from '../webhook/rejections';
import type { Config } from './config';

/** What routes and rooms are handed. */
export interface Services {
  config: Config;
  site: Site;
  prisma: PrismaClient;
  log: Log;
  signer: Signer;
  ledger: Ledger;
  rejections: Rejections;
  sender: Sender;
  driver: Driver;
  health: ProviderHealth;
  metrics: Metrics;
  limits: RateLimits;
  inTurn: InTurn;
  logger: Logger;
  peers: Peers;
  whereabouts: Whereabouts;
  /** Whether this node has stopped taking connections, so that a request should not linger. */
  isStopping: () => boolean;
  /** Drops a person's sockets, so that they must be authorised again. */
  disconnect: (personId: string) => void;
  /** Empties a deleted session's room, and has every node forget what it held of it. */
  closeRoom: (sessionId: string) => void;
}
