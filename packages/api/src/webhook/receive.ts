import { parseCouncilFile, Refusal } from '@council/engine';
import { newId } from '../access/tokens';
import type { Entry } from '../audit/entries';
import type { Origin } from '../audit/ledger';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';
import { convene } from '../sessions/convene';
import { claimSession, fingerprintOf, openedEarlier } from '../sessions/retries';
import { fieldsOf } from './body';
import { Cause } from './causes';
import { defaultCouncil, namedCouncil } from './councils';
import { readMessage } from './message';

/** A call to a workspace, from the network or from its dashboard. */
export interface Call extends Origin {
  address: string;
  /** Why the caller is turned away unheard, if they are. */
  denial?: Denial;
  readBody: () => Promise<Uint8Array>;
  contentType?: string;
  query?: unknown;
  idempotencyKey?: string;
}

/** What an accepted call is answered with. */
export interface Receipt {
  sessionId: string;
  url: string;
  repeated: boolean;
  /** The fields of a mail that were not read. */
  ignored: string[];
}

/** The longest that an IPv6 address is written. A proxy's header can hold anything. */
const ADDRESS_LENGTH = 45;

/** Answers a call with its session. Accepted or rejected, it is in the ledger first. */
export async function receive(services: Services, given: Call): Promise<Receipt> {
  const call = { ...given, address: given.address.slice(0, ADDRESS_LENGTH) };
  try {
    if (call.denial) throw call.denial;
    await services.limits.spend('webhook', call.workspaceId);
    return await accept(services, call);
  } catch (error) {
    await services.rejections.record(call, causeOf(error), call.address);
    throw error;
  }
}

export function causeOf(error: unknown): Cause {
  const isRefused = error instanceof Denial || error instanceof Refusal;
  return isRefused ? Cause.catch('bad-input').parse(error.id) : 'server-error';
}

async function accept(services: Services, call: Call) {
  const { prisma, ledger, site } = services;
  const { workspaceId, address, idempotencyKey } = call;
  const body = fieldsOf(await call.readBody(), call.contentType);
  const { council: wanted, matter, ignored } = readMessage(body, call.query);
  const asked = { council: wanted, ...matter, facts: matter.facts ?? {} };
  const fingerprint = fingerprintOf({ workspaceId }, asked, idempotencyKey);
  const reply = (sessionId: string, repeated: boolean): Receipt => ({
    sessionId,
    url: site.link(`/s/${sessionId}`),
    repeated,
    ignored,
  });
  const repeat = (sessionId: string): Entry => ({
    type: 'webhook.repeated',
    data: { sessionId },
    parts: { address },
  });

  const known = await openedEarlier(prisma, fingerprint);
  if (known) {
    await ledger.append(call, repeat(known));
    return reply(known, true);
  }

  const { name, setUp } = wanted
    ? await namedCouncil(prisma, workspaceId, wanted)
    : await defaultCouncil(prisma, workspaceId);
  const council = parseCouncilFile({ ...setUp, ...matter });

  const ownId = newId();
  const claimId = () =>
    prisma.$transaction(async (tx) => {
      const sessionId = await claimSession(tx, fingerprint, ownId);
      const accepted: Entry = {
        type: 'webhook.accepted',
        data: { sessionId, digest: fingerprint.digest },
        parts: { address, council: name },
      };
      await ledger.appendIn(tx, call, sessionId === ownId ? accepted : repeat(sessionId));
      return sessionId;
    });
  const sessionId = await convene(services, { workspaceId, council, claimId });
  return reply(sessionId, sessionId !== ownId);
}
