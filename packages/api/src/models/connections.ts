import { ModelName, Provider, Refusal } from '@council/engine';
import { z } from 'zod';
import type { Origin } from '../audit/ledger';
import { atMost } from '../server/input';
import type { Services } from '../server/services';
import { lockWorkspace } from '../workspaces/lock';
import { encryptKey } from './encryption';

const tokens = { error: 'must be a whole number from 1,000 to 100,000,000' };

export const ConnectionInput = z.object({
  provider: Provider,
  /** Empty keeps the stored key, unless the URL changes. */
  key: z
    .string()
    .trim()
    .regex(/^[!-~]{0,500}$/, { error: 'must be at most 500 plain characters, with no spaces' })
    .default(''),
  baseUrl: z
    .string()
    .trim()
    .max(...atMost(500))
    .default(''),
  defaultModel: z
    .string()
    .trim()
    .refine((id) => id === '' || ModelName.safeParse(`compatible/${id}`).success, {
      error: 'must be a model id, with no spaces',
    })
    .default(''),
  contextTokens: z.int(tokens).min(1_000, tokens).max(100_000_000, tokens).nullable().default(null),
});

export async function saveConnection(
  { prisma, config, ledger }: Services,
  { workspaceId, by }: Origin,
  { provider, key, ...given }: z.infer<typeof ConnectionInput>,
): Promise<void> {
  const isVendor = provider !== 'compatible';
  if (isVendor && given.baseUrl) {
    throw Refusal.badInput({
      field: 'baseUrl',
      message: 'can be set only for a compatible endpoint',
    });
  }
  const refused = isVendor ? undefined : config.guard.check(given.baseUrl);
  if (refused) throw Refusal.badInput({ field: 'baseUrl', message: refused });

  const where = { workspaceId_provider: { workspaceId, provider } };
  const owner = { workspaceId, provider, baseUrl: isVendor ? null : new URL(given.baseUrl).href };
  await prisma.$transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    const stored = await tx.connection.findUnique({ where });
    const kept = stored?.baseUrl === owner.baseUrl ? stored.encryptedKey : null;
    const encryptedKey = key ? encryptKey(config.keys.encryption, key, owner) : kept;
    if (isVendor && !encryptedKey) throw Refusal.badInput({ field: 'key', message: 'is required' });

    const defaultModel = given.defaultModel.replace(new RegExp(`^${provider}/`), '');
    const row = {
      ...owner,
      encryptedKey,
      defaultModel: defaultModel || null,
      contextTokens: given.contextTokens,
    };
    await tx.connection.upsert({ where, create: row, update: row });
    await ledger.appendIn(
      tx,
      { workspaceId, by },
      {
        type: 'connection.saved',
        data: { provider, key: changeOfKey(stored?.encryptedKey ?? null, encryptedKey) },
        // The rest of a URL can hold a secret.
        parts: { origin: owner.baseUrl ? new URL(owner.baseUrl).origin : undefined },
      },
    );
  });
}

function changeOfKey(before: string | null, after: string | null) {
  if (after === null) return before === null ? 'none' : 'dropped';
  if (before === null) return 'added';
  return before === after ? 'kept' : 'replaced';
}

export function removeConnection(
  { prisma, ledger }: Services,
  origin: Origin,
  provider: Provider,
): Promise<void> {
  const { workspaceId } = origin;
  return prisma.$transaction(async (tx) => {
    const { count } = await tx.connection.deleteMany({ where: { workspaceId, provider } });
    if (count === 0) return;
    await ledger.appendIn(tx, origin, {
      type: 'connection.removed',
      data: { provider },
      parts: {},
    });
  });
}
