import { describeProblems, plainWords, problemsOf } from '../input/problems';
import { absentParts, countAbsent } from './absent-parts';
import { findBreak } from './chain';
import { isRedaction } from './erasure';
import { signatureHolds } from './signature';
import { SignedLog, type StoredEvent } from './stored-event';

export type Verification =
  | { intact: false; problem: string }
  | {
      intact: true;
      events: number;
      withheld: number;
      redacted: number;
      keyId: string;
      /** Anyone can sign a log of their own, so this needs a key from outside the file. */
      signerChecked: boolean;
    };

/** Reads a log's shape, and no more: it has yet to be verified. */
export function parseSignedLog(text: string): SignedLog {
  const { data, error } = SignedLog.safeParse(JSON.parse(text), { error: plainWords });
  if (data) return data;
  const first = describeProblems(problemsOf(error).slice(0, 1));
  throw new Error(`it is not a signed log, such as --format record writes (${first})`);
}

export function verifyLog(log: SignedLog, publicKey?: string): Verification {
  const problem = findProblem(log, publicKey);
  if (problem) return { intact: false, problem };

  return {
    intact: true,
    events: log.events.length,
    ...countAbsent(log.events),
    keyId: log.head.keyId,
    signerChecked: publicKey !== undefined,
  };
}

function findProblem({ events, head }: SignedLog, publicKey?: string): string | undefined {
  const broken = findBreak({ seq: 0, hash: head.stream }, events);
  if (broken) return `The chain breaks at event ${broken}: it was altered, moved or removed.`;
  if (events.length !== head.length) {
    return `The log holds ${events.length} events, but ${head.length} were signed.`;
  }
  if (events.at(-1)?.hash !== head.hash) return 'The last event is not the one that was signed.';
  if (!signatureHolds(head)) return 'The signature does not match the head.';
  if (publicKey !== undefined && publicKey.toLowerCase() !== head.publicKey) {
    return `The log was signed by another key (${head.keyId}).`;
  }

  const erased = absentParts(events).find(
    (part) => part.why === 'redacted' && !redactionIsRecorded(events, part),
  );
  return erased && `Event ${erased.seq} lost its ${erased.name}, and no redaction is recorded.`;
}

function redactionIsRecorded(events: readonly StoredEvent[], part: { seq: number; name: string }) {
  return events.some(
    ({ type, data }) => isRedaction({ type }) && data.seq === part.seq && data.part === part.name,
  );
}
