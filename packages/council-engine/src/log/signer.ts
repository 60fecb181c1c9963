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

/** An Ed25519 signer from a 32-byte secret. */
export function createSigner(seed: Uint8Array): Signer {
  const publicKey = bytesToHex(ed25519.getPublicKey(seed));
  const keyId = keyIdOf(publicKey);
  return {
    publicKey,
    sign: (head) => ({
      ...head,
      keyId,
      publicKey,
      signature: bytesToHex(ed25519.sign(signedBytes(head), seed)),
    }),
  };
}

export function signatureHolds(head: SignedHead): boolean {
  return (
    head.keyId === keyIdOf(head.publicKey) &&
    ed25519.verify(hexToBytes(head.signature), signedBytes(head), hexToBytes(head.publicKey), {
      zip215: false,
    })
  );
}
