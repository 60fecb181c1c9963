import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { formatCount, LIMITS, shapeProblem } from '@council/engine';
import { z } from 'zod';
import { BackupHeader, BadBackup, Content, End, FORMAT, VERSION, Versioned } from './format';

const OPENING = `{"format":"${FORMAT}"`;
/** Far past any row of Council's. Without it, a small file could unpack to one endless line. */
const MAX_LINE_CHARACTERS = 100_000_000;
/** As many values as a Postgres table can have columns. */
const LINE_SHAPE = { ...LIMITS.shape, items: 1_600 };
const Line = z.union([Content, End]);
const ZlibError = z.object({ code: z.string().startsWith('Z_'), message: z.string() });

const notABackup = () => new BadBackup('it is not a backup, such as "council backup" writes');
const cutShort = () => new BadBackup('it is cut short. Copy it again, or use another backup');
const tooLong = () =>
  new BadBackup(`it has a row past the limit of ${formatCount(MAX_LINE_CHARACTERS)} characters`);
const damaged = (how: string) =>
  new BadBackup(`it is damaged (${how}). Copy it again, or use another backup`);

export interface CheckedBackup extends BackupHeader {
  rowsIn: Map<string, number>;
}

/** Reads a backup to its end, and refuses it unless it is whole. */
export async function checkBackup(file: string, signal?: AbortSignal): Promise<CheckedBackup> {
  const rowsIn = new Map<string, number>();
  let table = '';
  const header = await readBackup(file, signal, (content) => {
    if (Array.isArray(content)) rowsIn.set(table, (rowsIn.get(table) ?? 0) + 1);
    else if ('table' in content) table = content.table;
  });
  return { ...header, rowsIn };
}

/** Hands over each line as it is read. None of them can be trusted until this has returned. */
export async function readBackup(
  file: string,
  signal: AbortSignal | undefined,
  take: (content: Content) => Promise<void> | void,
): Promise<BackupHeader> {
  const digest = createHash('sha256');
  let header: BackupHeader | undefined;
  let hasEnded = false;
  for await (const text of linesOf(file)) {
    signal?.throwIfAborted();
    if (hasEnded) throw damaged('it goes on after its end');
    if (header) {
      const line = parse(Line, text);
      if (!('sha256' in line)) await take(line);
      else if (line.sha256 === digest.copy().digest('hex')) hasEnded = true;
      else throw damaged('its checksum does not match');
    } else {
      header = parseHeader(text);
    }
    digest.update(`${text}\n`);
  }
  if (!header || !hasEnded) throw cutShort();
  return header;
}

function parseHeader(text: string): BackupHeader {
  const { version } = parse(Versioned, text);
  if (version <= VERSION) return parse(BackupHeader, text);
  throw new BadBackup(
    `it is in format ${version}, from a later release of Council. Upgrade Council, and restore it then`,
  );
}

function parse<Value>(schema: z.ZodType<Value>, text: string): Value {
  try {
    const line: unknown = JSON.parse(text);
    if (!shapeProblem(line, LINE_SHAPE)) return schema.parse(line);
  } catch {
    // The same to the operator, whichever check it failed.
  }
  throw damaged('a line cannot be read');
}

/** Not `readline`, which in later Nodes also breaks at U+2028, a character that JSON leaves as it is. */
async function* linesOf(file: string): AsyncGenerator<string> {
  // An error in either stream comes out of the loop.
  const chunks = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding('utf8');
  let rest: string | undefined;
  try {
    for await (const chunk of chunks) {
      const text = String(chunk);
      if (rest === undefined && !OPENING.startsWith(text.slice(0, OPENING.length))) {
        throw notABackup();
      }
      const [first = '', ...others] = text.split('\n');
      const line = (rest ?? '') + first;
      if (line.length > MAX_LINE_CHARACTERS) throw tooLong();
      const lines = [line, ...others];
      rest = lines.pop();
      yield* lines;
    }
  } catch (error) {
    const fault = ZlibError.safeParse(error).data;
    if (!fault) throw error;
    if (fault.code === 'Z_BUF_ERROR') throw cutShort();
    throw fault.message === 'incorrect header check' ? notABackup() : damaged(fault.message);
  }
  if (rest) throw cutShort();
}
