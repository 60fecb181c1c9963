import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { canonicalBytes } from './chain';
import { SIGNED_LOG_FORMAT, type SignedHead } from './stored-event';

export type Head = Pick<SignedHead, 'stream' | 'length' | 'hash'>;

export const keyIdOf = (publicKey: string) =>
  bytesToHex(sha256(hexToBytes(publicKey))).slice(0, 16);

export const signedBytes = ({ stream, length, hash }: Head) =>
  canonicalBytes({ format: SIGNED_LOG_FORMAT, stream, length, hash });

/** By RFC 8032's strict rules: Node's own check would take a public key of small order. */
export function signatureHolds(head: SignedHead): boolean {
  return (
    head.keyId === keyIdOf(head.publicKey) &&
    ed25519.verify(hexToBytes(head.signature), signedBytes(head), hexToBytes(head.publicKey), {
      zip215: false,
    })
  );
}
