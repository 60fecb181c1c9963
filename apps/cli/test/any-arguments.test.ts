import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseCouncilFile } from '@council/engine';
import { attempt, reaching, textOf } from '@council/testing/properties';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BadInput, problemsIn } from '../src/run/bad-input';
import { readRequest } from '../src/run/request';

const FILES = {
  'council.yaml': 'question: Do we launch?\nbrief: Margins.\nsettings: { maxRounds: 2 }\n',
  'list.yaml': '- a\n',
  'notes.md': 'Margins are thin.\n',
  'empty.txt': '',
};

/** As `council run` reads what Commander hands it, short of holding the session. */
async function councilOf(subject, flags) {
  const { written, explain } = await readRequest(subject, flags);
  try {
    return parseCouncilFile(written);
  } catch (error) {
    throw new BadInput(explain(problemsIn(error)));
  }
}

test('any arguments to `run` make a council, or are refused by their flag or file', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'council-arguments-'));
  for (const [name, text] of Object.entries(FILES)) await writeFile(join(folder, name), text);
  vi.spyOn(process, 'cwd').mockReturnValue(folder);
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => {
    vi.restoreAllMocks();
    return rm(folder, { recursive: true });
  });

  // No argument can hold a NUL, and a lone dash would wait on this process's input.
  const words = textOf(['Do we go', '?', ' ', 'a.md', '\n', 'a'.repeat(300)], 4).filter(
    (typed) => !/[\0/]|^-$/.test(typed),
  );
  const file = fc.constantFrom(...Object.keys(FILES), 'missing.md', '.');
  const sometimes = (value) => fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, value);
  const flags = fc.record({
    question: sometimes(words),
    option: sometimes(fc.array(words, { minLength: 1, maxLength: 3 })),
    // A brief that can be read starts a worker, which is too slow to do a hundred times.
    brief: sometimes(fc.constantFrom(['missing.md'], ['.'])),
    protocol: sometimes(fc.constantFrom('panel', 'challenge', 'none', '')),
    model: sometimes(fc.constantFrom('openai/a', 'a', '')),
    rounds: sometimes(fc.constantFrom(0, 3, 101, 1e30)),
    rules: sometimes(file),
  });
  const subject = fc.oneof(fc.constantFrom(undefined, 'council.yaml', 'Do we go?'), file, words);

  await reaching(
    ['was read', 'no such file', 'Give a question', '--option: ', '--rounds: ', '--model: '],
    fc.tuple(subject, flags),
    async ([typed, given]) => {
      const { value, refusal } = await attempt(
        () => councilOf(typed, given),
        (error) => error instanceof BadInput,
      );
      if (value) return 'was read';
      expect(refusal.lines).not.toEqual([]);
      expect(refusal.message).not.toMatch(/Invalid input|\[object Object]|^(options|model)\b/m);
      return refusal.message;
    },
    400,
  );
});
