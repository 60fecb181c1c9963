import { randomBytes } from 'node:crypto';
import type { OutboundGuard } from '@council/providers';
import { z } from 'zod';
import { decrypt, encrypt } from '../models/encryption';
import type { Format } from './terms';

/** The URL is as secret as the secret: whoever has Slack's can post to the channel. */
const Target = z.object({ url: z.string(), secret: z.string() });
export type Target = z.infer<typeof Target>;

interface Owner {
  id: string;
  workspaceId: string;
}

const binding = ({ id, workspaceId }: Owner) => ['outgoing-webhook', workspaceId, id];

export const newSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`;

export const encryptTarget = (key: Uint8Array, target: Target, owner: Owner): string =>
  encrypt(key, JSON.stringify(target), binding(owner));

/** Gives nothing if the row was altered, or moved to another workspace. */
export function decryptTarget(
  key: Uint8Array,
  webhook: Owner & { encryptedTarget: string },
): Target | undefined {
  const text = decrypt(key, webhook.encryptedTarget, binding(webhook));
  return text === undefined ? undefined : Target.parse(JSON.parse(text));
}

/** Why a URL cannot be saved. It never quotes the path or the query. */
export function urlProblem(guard: OutboundGuard, url: string, format: Format): string | undefined {
  if (/\s/.test(url)) return 'must be one address, with no spaces';
  if (format !== 'slack' && /^https:\/\/hooks\.slack\.com\/services\//i.test(url)) {
    return 'is a Slack incoming webhook, which takes only the Slack format';
  }
  // The guard refuses a query in a model's base URL, but many receivers keep their key there.
  return guard.check(url.replace(/[?#].*/, ''));
}
