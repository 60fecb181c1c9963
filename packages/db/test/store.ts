import { randomBytes } from 'node:crypto';
import { given } from '@council/engine/testing';
import { afterAll } from 'vitest';
import { createSessionLog, openDatabase } from '../src';
import { emptyStore } from './test-database';

/** One open database for a whole test file. */
export async function openStore() {
  const store = await emptyStore('migrated');
  const { prisma, close } = await openDatabase({ ...store, secretFingerprint: 'test' });
  afterAll(async () => {
    await close();
    await store.remove();
  });
  return { prisma, log: createSessionLog(prisma) };
}

/** As long as a real one. */
const newId = () => randomBytes(8).toString('hex');

export async function newWorkspace(prisma) {
  return (await prisma.workspace.create({ data: { id: newId(), name: 'Team' } })).id;
}

/** A session in this database, in a workspace of its own unless one is named. */
export async function storedSession(prisma, council, { workspaceId, ...options } = {}) {
  const id = newId();
  await prisma.stream.create({
    data: { id, workspaceId: workspaceId ?? (await newWorkspace(prisma)) },
  });
  return given(council, { id, log: createSessionLog(prisma), ...options });
}
