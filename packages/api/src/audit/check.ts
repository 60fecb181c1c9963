import {
  countAbsent,
  findBreak,
  signatureHolds,
  SignedHead,
  StoredEvent,
} from '@council/engine/view';
import { ledgerIdOf, readEntry, type Entry } from './entries';

/** Part of a ledger as the database holds it. Only `publicKey` comes from elsewhere: the secret. */
export interface LedgerPage {
  rows: { seq: number; stored?: unknown }[];
  isLast: boolean;
  head?: unknown;
  publicKey: string;
}

/** One place in a ledger, or a run of places whose entries are missing. */
export interface Line {
  seq: number;
  event?: StoredEvent;
  entry?: Entry;
  actor?: string;
  problem?: string;
}

export interface CheckedLedger {
  /** Oldest first. */
  lines: Line[];
  head?: SignedHead;
  /** The earliest, if there is any. Without a `seq`, it could be anywhere. */
  damage?: { seq?: number; problem: string };
}

/** Reads a whole ledger, recomputing each hash as its page arrives, and then checks the signature. */
export async function checkLedger(
  workspaceId: string,
  readAfter: (seq: number) => Promise<LedgerPage>,
): Promise<CheckedLedger> {
  const stream = ledgerIdOf(workspaceId);
  const lines: Line[] = [];
  let page: LedgerPage;
  do {
    page = await readAfter(lines.at(-1)?.seq ?? 0);
    for (const row of page.rows) lines.push(...follow(stream, lines.at(-1), row));
  } while (!page.isLast);

  const stored = SignedHead.safeParse(page.head).data;
  const isOurs = stored?.stream === stream && stored.publicKey === page.publicKey;
  const head = isOurs && signatureHolds(stored) ? stored : undefined;
  if (head) compareWithHead(lines, head);

  const first = lines.find(({ problem }) => problem);
  if (first?.problem) return { lines, head, damage: { seq: first.seq, problem: first.problem } };
  const isBlank = lines.length === 0 && !page.head;
  return { lines, head, damage: head || isBlank ? undefined : { problem: UNSIGNED } };
}

const UNSIGNED =
  'The ledger does not bear this server’s signature, so entries may have been cut or rewritten.';

const missing = (from: number, to: number): Line => ({
  seq: from,
  problem: from === to ? `Entry ${from} is missing.` : `Entries ${from} to ${to} are missing.`,
});

/** Each entry is held to the hash stored before it, so that one alteration hides no later one. */
function follow(stream: string, last: Line | undefined, row: LedgerPage['rows'][number]): Line[] {
  const { seq } = row;
  const expected = (last?.seq ?? 0) + 1;
  const gap = seq > expected ? [missing(expected, seq - 1)] : [];
  const altered = `Entry ${seq} is not as it was written.`;

  const event = StoredEvent.safeParse(row.stored).data;
  if (!event) return [...gap, { seq, problem: altered }];

  const hash = gap.length > 0 ? undefined : last ? last.event?.hash : stream;
  const isBroken = hash !== undefined && findBreak({ seq: seq - 1, hash }, [event]) !== undefined;
  // A part can give way to its digest and leave the chain whole, but a ledger leaves none out.
  const { withheld, redacted } = countAbsent([event]);
  const line: Line = { seq, event, ...readEntry(event) };
  if (isBroken || withheld + redacted > 0) line.problem = altered;
  else if (line.entry?.type === 'ledger.damaged') {
    line.problem = `Before entry ${seq}, the ledger did not end as the server had signed it.`;
  }
  return [...gap, line];
}

/** Anyone can work out a chain afresh. Only the signature tells where the real one ends. */
function compareWithHead(lines: Line[], head: SignedHead): void {
  const length = lines.at(-1)?.seq ?? 0;
  if (length < head.length) lines.push(missing(length + 1, head.length));

  const found = lines.flatMap(({ seq, entry }) =>
    entry?.type === 'ledger.damaged' && entry.data.signed > 0
      ? [{ after: entry.data.signed, before: seq }]
      : [],
  );
  const unsigned = [...found, { after: head.length, before: Infinity }];
  for (const line of lines) {
    if (unsigned.some(({ after, before }) => line.seq > after && line.seq < before)) {
      line.problem ??= `Entry ${line.seq} was not written by this server.`;
    } else if (line.seq === head.length && line.event?.hash !== head.hash) {
      line.problem ??= `Entry ${line.seq} is not the one that was signed: it, or one before it, was rewritten.`;
    }
  }
}
