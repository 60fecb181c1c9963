import { createPrivateKey, createPublicKey, sign } from 'node:crypto';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { keyIdOf, signedBytes, type Head } from './signature';
import type { SignedHead } from './stored-event';

export interface Signer {
  publicKey: string;
  sign: (head: Head) => SignedHead;
}

/** How PKCS #8 wraps an Ed25519 secret (RFC 8410). */
const PKCS8_PREFIX = hexToBytes('302e020100300506032b657004220420');

/** An Ed25519 signer from a 32-byte secret. Every append waits for it, so it is Node's native one. */
export function createSigner(seed: Uint8Array): Signer {
  const der = Buffer.concat([PKCS8_PREFIX, seed]);
  const key = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' });
  const spki = createPublicKey(key).export({ format: 'der', type: 'spki' });
  const publicKey = bytesToHex(spki.subarray(-32));
  const keyId = keyIdOf(publicKey);
  return {
    publicKey,
    sign: (head) => ({
      ...head,
      keyId,
      publicKey,
      signature: bytesToHex(sign(null, signedBytes(head), key)),
    }),
  };
}
