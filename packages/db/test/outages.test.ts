import { people } from '@council/engine/testing';
import { expect, test } from 'vitest';
import { patientLog } from '../src';
import { openStore, storedSession } from './store';

const { prisma, log } = await openStore();

test.for(['before', 'after'])(
  'a turn whose connection breaks %s its commit is stored once, and the room is told',
  async (moment) => {
    let breaks = 0;
    async function append(appended) {
      if (breaks === 0) return log.append(appended);
      breaks--;
      if (moment === 'after') await log.append(appended);
      throw new Error('Connection terminated unexpectedly');
    }
    const told = [];
    const room = await storedSession(
      prisma,
      { seats: people('Finance', 'Legal') },
      {
        log: patientLog(prisma, { ...log, append }),
        ports: { broadcast: { events: (_state, events) => told.push(...events), delta() {} } },
      },
    );
    breaks = 1;
    await room.say('Once.');

    const stored = await log.read(room.id, 0);
    expect(breaks).toBe(0);
    expect(stored.filter(({ type }) => type === 'turn.answered')).toHaveLength(1);
    expect(told).toEqual(stored);
  },
);
