import { linesOnFile, Refusal, type Problem } from '@council/engine';
import { BadFile } from '../exit';
import { nameOf } from '../read-text';

/** What was typed cannot be used. Each line names a cause, and where it is. */
export class BadInput extends Error {
  override readonly name = 'BadInput';

  constructor(readonly lines: readonly string[]) {
    super(lines.join('\n'));
  }
}

/** Anything that is not the input's fault is thrown on. */
export function problemsIn(error: unknown): readonly Problem[] {
  if (error instanceof BadFile) return [{ field: '', message: error.message }];
  if (error instanceof Refusal && error.id === 'bad-input') return error.problems;
  throw error;
}

/** Names the file in whatever goes wrong with reading it. */
export async function blaming<T>(file: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw new BadInput(linesOnFile(nameOf(file), problemsIn(error)));
  }
}
