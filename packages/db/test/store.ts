import { randomBytes } from 'node:crypto';
import { given } from '@council/engine/testing';
import { afterAll } from 'vitest';
import { createSessionLog, openDatabase } from '../src';
import { emptyStore } from './test-database';

/** One open database for a whole test file. */
export async function openStore() {
  const store = await emptyStore();
  const { prisma, close } = await openDatabase({ ...store, secretFingerprint: 'test' });
  afterAll(async () => {
    await close();
    await store.remove();
  });
  return { prisma, log: createSessionLog(prisma) };
}

/** A session in this database, under an id as long as a real one. */
export async function storedSession(prisma, council, options) {
  const id = randomBytes(8).toString('hex');
  await prisma.workspace.create({ data: { id, name: 'Team', streams: { create: { id } } } });
  return given(council, { id, log: createSessionLog(prisma), ...options });
}
