import { createPrivateKey, createPublicKey, sign } from 'node:crypto';
import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { canonicalBytes } from './chain';
import { SIGNED_LOG_FORMAT, type SignedHead } from './stored-event';

type Head = Pick<SignedHead, 'stream' | 'length' | 'hash'>;

export interface Signer {
  publicKey: string;
  sign: (head: Head) => SignedHead;
}

const keyIdOf = (publicKey: string) => bytesToHex(sha256(hexToBytes(publicKey))).slice(0, 16);

const signedBytes = ({ stream, length, hash }: Head) =>
  canonicalBytes({ format: SIGNED_LOG_FORMAT, stream, length, hash });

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

/** By RFC 8032's strict rules: Node's own check would take a public key of small order. */
export function signatureHolds(head: SignedHead): boolean {
  return (
    head.keyId === keyIdOf(head.publicKey) &&
    ed25519.verify(hexToBytes(head.signature), signedBytes(head), hexToBytes(head.publicKey), {
      zip215: false,
    })
  );
}
