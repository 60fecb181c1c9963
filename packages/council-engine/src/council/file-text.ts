import { LIMITS } from '../input/limits';
import { describeProblems, type Problem } from '../input/problems';
import { Refusal } from '../input/refusal';

export const MEGABYTE = 1_000_000;

/** Room for the brief and every charter at its limit, even with each character written as a JSON escape. */
export const COUNCIL_FILE_MEGABYTES = 2;

const MAX_PROBLEMS = 20;

/** The file as a whole cannot be used. The message reads on from its name. */
export const badFile = (message: string): Refusal => Refusal.badInput({ field: '', message });

/** A caller need read only one byte past the limit. */
export function textOfFile(bytes: Uint8Array, megabytes: number): string {
  if (bytes.length > megabytes * MEGABYTE) {
    throw badFile(`the file is over the limit of ${megabytes} MB`);
  }
  const text = decode(bytes);
  if (text.trim() === '') throw badFile('the file is empty');
  return text;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw badFile('the file is not UTF-8 text; save it as UTF-8');
  }
}

/** A file's problems as a person reads them, one to a line. */
export function linesOnFile(name: string, problems: readonly Problem[]): string[] {
  const lines = problems.slice(0, MAX_PROBLEMS).map((one) => `${name}: ${describeProblems([one])}`);
  const more = problems.length - MAX_PROBLEMS;
  const count = problems.length < LIMITS.problems ? more : `at least ${more}`;
  return more > 0 ? [...lines, `…and ${count} more.`] : lines;
}
