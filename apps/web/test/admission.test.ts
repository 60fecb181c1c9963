import { expect, test } from 'vitest';
import { requireRoomFor, requireWorthSending } from '../src/framing/attachments/admission';

const notes = (count) =>
  Array.from({ length: count }, (_, n) => ({ name: `${n}.txt`, text: `Note ${n}` }));

test('a tenth file is sent, and an eleventh is refused with the limit', () => {
  const send = (held) =>
    requireWorthSending(new File(['More'], 'more.txt'), { value: notes(held), briefCharacters: 0 });
  expect(() => send(9)).not.toThrow();
  expect(() => send(10)).toThrow('“more.txt” was not added: the limit is 10 attachments.');
});

test('the typed brief and the attachments share one limit', () => {
  const add = (text) =>
    requireRoomFor({ name: 'more.txt', text }, { value: notes(1), briefCharacters: 199_990 });
  expect(() => add('1234')).not.toThrow();
  expect(() => add('12345')).toThrow('to 200,001 characters; the limit is 200,000.');
});

test('the same text is not attached twice, under any name', () => {
  expect(() =>
    requireRoomFor({ name: 'copy.txt', text: 'Note 0' }, { value: notes(1), briefCharacters: 0 }),
  ).toThrow('“copy.txt” is attached already, as “0.txt”.');
});
