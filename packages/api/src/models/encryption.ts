import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Where a key may be sent. It is part of the encryption, so a row edited to another URL fails. */
interface KeyOwner {
  workspaceId: string;
  provider: string;
  baseUrl: string | null;
}

const binding = ({ workspaceId, provider, baseUrl }: KeyOwner) =>
  Buffer.from(JSON.stringify([workspaceId, provider, baseUrl]));

export function encryptKey(secret: Uint8Array, key: string, owner: KeyOwner): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, secret, nonce).setAAD(binding(owner));
  const body = Buffer.concat([cipher.update(key, 'utf8'), cipher.final()]);
  return Buffer.concat([nonce, body, cipher.getAuthTag()]).toString('base64');
}

/** Gives nothing if the key or its owner is not as it was encrypted. */
export function decryptKey(
  secret: Uint8Array,
  encrypted: string,
  owner: KeyOwner,
): string | undefined {
  const bytes = Buffer.from(encrypted, 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, secret, bytes.subarray(0, NONCE_BYTES))
      .setAAD(binding(owner))
      .setAuthTag(bytes.subarray(-TAG_BYTES));
    const body = bytes.subarray(NONCE_BYTES, -TAG_BYTES);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString('utf8');
  } catch {
    return undefined;
  }
}
