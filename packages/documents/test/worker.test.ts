import { expect, test } from 'vitest';
import { readAttachment } from '../src';
import { pdf, pdfBomb, typed } from './samples';

const notes = Buffer.from('Launch in March.');

test.each([
  ['Plan.DOC', 'Save it as .docx or PDF.'],
  ['costs.v2.xlsx', 'Save each sheet as CSV UTF-8.'],
  ['README', 'Attach a file that ends in one of .txt, .md,'],
])('%s is refused with what to save it as', async (name, remedy) => {
  await expect(readAttachment(name, notes)).rejects.toThrow(
    `“${name}” is not a type that can be read. ${remedy}`,
  );
});

test('a reader is stopped at its deadline', async () => {
  await expect(readAttachment('notes.txt', notes, { seconds: 0.001 })).rejects.toMatchObject({
    id: 'file-too-slow',
    message: expect.stringContaining('“notes.txt” took longer to read than the limit of'),
  });
});

test('a PDF that unpacks to 2 GB is stopped at the cap on memory, and its neighbour is read', async () => {
  const [large, small] = await Promise.allSettled([
    readAttachment('large.pdf', pdfBomb(), { memoryBytes: 300_000_000 }),
    readAttachment('Small.PDF', pdf([typed('Launch in March.')])),
  ]);
  expect(large.reason.message).toMatch(
    '“large.pdf” needs more memory to read than the limit of 300 MB',
  );
  expect(small.value).toEqual({ name: 'Small.PDF', text: expect.stringContaining('in March.') });
});
