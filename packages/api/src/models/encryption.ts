import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** What a text belongs to. It is part of the encryption, so the text is of no use in another row. */
type Binding = readonly (string | null)[];

const bytesOf = (binding: Binding) => Buffer.from(JSON.stringify(binding));

export function encrypt(secret: Uint8Array, text: string, binding: Binding): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, secret, nonce).setAAD(bytesOf(binding));
  const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
  return Buffer.concat([nonce, body, cipher.getAuthTag()]).toString('base64');
}

/** Gives nothing if the text or its binding is not as it was encrypted. */
export function decrypt(
  secret: Uint8Array,
  encrypted: string,
  binding: Binding,
): string | undefined {
  const bytes = Buffer.from(encrypted, 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, secret, bytes.subarray(0, NONCE_BYTES))
      .setAAD(bytesOf(binding))
      .setAuthTag(bytes.subarray(-TAG_BYTES));
    const body = bytes.subarray(NONCE_BYTES, -TAG_BYTES);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString('utf8');
  } catch {
    return undefined;
  }
}

/** Where a provider's key may be sent, so that a row edited to another URL fails. */
interface KeyOwner {
  workspaceId: string;
  provider: string;
  baseUrl: string | null;
}

const bindingOf = (owner: KeyOwner) => [owner.workspaceId, owner.provider, owner.baseUrl];

export const encryptKey = (secret: Uint8Array, key: string, owner: KeyOwner) =>
  encrypt(secret, key, bindingOf(owner));

export const decryptKey = (secret: Uint8Array, encrypted: string, owner: KeyOwner) =>
  decrypt(secret, encrypted, bindingOf(owner));
