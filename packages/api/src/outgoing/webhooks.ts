import type { Prisma } from '@council/db';
import { LIMITS, line, Refusal, sameText, text } from '@council/engine';
import { z } from 'zod';
import { newId } from '../access/tokens';
import type { Origin } from '../audit/ledger';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';
import { lockWorkspace } from '../workspaces/lock';
import { decryptTarget, encryptTarget, newSecret, urlProblem } from './target';
import { Format, Topic } from './terms';

const MOST_WEBHOOKS = 10;

export const WebhookInput = z.object({
  name: line(LIMITS.name),
  url: text(2_000),
  format: Format.default('json'),
  topics: z
    .array(Topic)
    .min(1, { error: 'must include at least one' })
    .overwrite((topics) => Topic.options.filter((topic) => topics.includes(topic)))
    .default(Topic.options),
});

/** Shows of each URL only its origin, and never a secret. */
export async function listWebhooks({ prisma, config }: Services, workspaceId: string) {
  const webhooks = await prisma.outgoingWebhook.findMany({
    where: { workspaceId },
    orderBy: { createdAt: 'asc' },
  });
  return webhooks.map((webhook) => {
    const { id, name, format, topics, paused } = webhook;
    const target = decryptTarget(config.keys.encryption, webhook);
    return {
      id,
      name,
      origin: target ? new URL(target.url).origin : null,
      format: Format.parse(format),
      topics: Topic.array().parse(topics),
      paused,
    };
  });
}

/** Gives the signing secret, which nothing else does. */
export async function addWebhook(
  { prisma, config, ledger }: Services,
  origin: Origin,
  { name, url, format, topics }: z.infer<typeof WebhookInput>,
) {
  const problem = urlProblem(config.guard, url, format);
  if (problem) throw Refusal.badInput({ field: 'url', message: problem });

  const { workspaceId } = origin;
  const owner = { id: newId(), workspaceId };
  const secret = newSecret();
  const encryptedTarget = encryptTarget(config.keys.encryption, { url, secret }, owner);
  await prisma.$transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    requireRoomFor(name, await tx.outgoingWebhook.findMany({ where: { workspaceId } }));
    await tx.outgoingWebhook.create({
      data: { ...owner, name, format, topics, encryptedTarget, createdAt: new Date() },
    });
    await ledger.appendIn(tx, origin, {
      type: 'outgoing.added',
      data: { webhookId: owner.id, format, topics },
      parts: { name, origin: new URL(url).origin },
    });
  });
  return { id: owner.id, secret };
}

function requireRoomFor(name: string, others: { name: string }[]): void {
  if (others.length >= MOST_WEBHOOKS) {
    const message = `A workspace can have ${MOST_WEBHOOKS} outgoing webhooks. Remove one first.`;
    throw new Denial('not-allowed', message);
  }
  if (others.some((other) => sameText(other.name, name))) {
    throw Refusal.badInput({ field: 'name', message: 'is taken by another outgoing webhook' });
  }
}

/** It stays for as long as `tx` lasts. */
export async function requireWebhook(
  tx: Prisma.TransactionClient,
  workspaceId: string,
  id: string,
) {
  await lockWorkspace(tx, workspaceId);
  const webhook = await tx.outgoingWebhook.findUnique({ where: { id, workspaceId } });
  if (!webhook) throw new Denial('not-found', 'This outgoing webhook does not exist.');
  return webhook;
}

export function setPaused(
  { prisma, ledger }: Services,
  origin: Origin,
  { id, paused }: { id: string; paused: boolean },
): Promise<void> {
  return prisma.$transaction(async (tx) => {
    const webhook = await requireWebhook(tx, origin.workspaceId, id);
    if (webhook.paused === paused) return;
    await tx.outgoingWebhook.update({ where: { id }, data: { paused } });
    await ledger.appendIn(tx, origin, {
      type: paused ? 'outgoing.paused' : 'outgoing.resumed',
      data: { webhookId: id },
      parts: { name: webhook.name },
    });
  });
}

export function removeWebhook({ prisma, ledger }: Services, origin: Origin, id: string) {
  return prisma.$transaction(async (tx) => {
    const { name } = await requireWebhook(tx, origin.workspaceId, id);
    await tx.outgoingWebhook.delete({ where: { id } });
    await ledger.appendIn(tx, origin, {
      type: 'outgoing.removed',
      data: { webhookId: id },
      parts: { name },
    });
  });
}
