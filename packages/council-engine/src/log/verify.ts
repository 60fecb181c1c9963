import { LIMITS } from '../input/limits';
import { describeProblems, plainWords, problemsOf, type Problem } from '../input/problems';
import { shapeProblem } from '../input/shape';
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

/** A log can be of any length, and wraps what it was given in a few levels of its own. */
const LOG_SHAPE = { ...LIMITS.shape, depth: 64, items: Infinity, values: Infinity };

const notALog = (why: Problem[]) =>
  new Error(`it is not a signed log, such as --format record writes (${describeProblems(why)})`);

/** Reads a log's shape, and no more: it has yet to be verified. */
export function parseSignedLog(text: string): SignedLog {
  const json: unknown = JSON.parse(text);
  const tooMuch = shapeProblem(json, LOG_SHAPE);
  if (tooMuch) throw notALog([tooMuch]);
  const { data, error } = SignedLog.safeParse(json, { error: plainWords });
  if (data) return data;
  throw notALog(problemsOf(error).slice(0, 1));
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
