import { parseCouncilFile } from '@council/engine';
import { z } from 'zod';
import { CouncilError } from './error';
import { holdSession, messageOf, providersFromEnv, type Held } from './holding';
import { callback, problemsIn, problemsWith, refuseAny } from './input';
import { tellingOf } from './events';
import { openOwnModel } from './own/model';
import { askPerson } from './own/person';
import { runnable } from './own/protocol';
import { sessionOf } from './session';
import type { CouncilSetUp } from './set-up';
import type { ConveneOptions } from './types/council';
import type { Session } from './types/session';

const checkedByTheEngine = z.unknown().optional();

const Options = z.strictObject({
  brief: checkedByTheEngine,
  options: checkedByTheEngine,
  criteria: checkedByTheEngine,
  facts: checkedByTheEngine,
  onEvent: callback().optional(),
  signal: z.instanceof(AbortSignal, { error: 'must be an AbortSignal' }).optional(),
  store: z.object({ save: callback() }).optional(),
  env: z.object({}).optional(),
});

export async function convene(
  council: CouncilSetUp,
  question: string,
  options: ConveneOptions = {},
): Promise<Session> {
  refuseAny(problemsWith(Options, options));
  const held = await hold(council, question, options).catch((error: unknown) => {
    refuseAny(problemsIn(error));
    throw error;
  });

  const session = sessionOf(held);
  try {
    await options.store?.save(session.id, JSON.stringify(held.log));
  } catch (cause) {
    const message = `The session was held, but not saved: ${messageOf(cause)}`;
    throw new CouncilError('not-saved', message, { session, cause });
  }
  if (held.faults.length === 0) return session;
  const [cause] = held.faults;
  throw new CouncilError('stopped', `The session was stopped: ${messageOf(cause)}`, {
    session,
    cause,
  });
}

async function hold(setUp: CouncilSetUp, question: string, options: ConveneOptions): Promise<Held> {
  const { file, models, people, chair, own } = setUp;
  const { onEvent, signal, env = process.env, store: _, ...matter } = options;
  return holdSession({
    council: parseCouncilFile({ ...file, ...matter, question }),
    providers: providersFromEnv(env),
    signal,
    broadcast: onEvent && tellingOf(onEvent),
    ownModels: new Map([...models].map(([name, model]) => [name, openOwnModel(model)])),
    ownProtocol: own && ((onFault) => runnable(own.protocol, own.settings, onFault)),
    askPerson: (asking) =>
      askPerson(asking.turn.role === 'chair' ? chair : people.get(asking.person.name), asking),
  });
}
