import { describe, expect, test } from 'vitest';
import { fieldsOf } from '../src/webhook/body';
import { readMessage } from '../src/webhook/message';
import { fingerprintOf } from '../src/sessions/retries';

const FORM = 'application/x-www-form-urlencoded';
const question = 'Pay the café €420 more?';
const text = 'It says “15% & rising”.\n\nThat is £1,200 + VAT.';
const whole = `${question}\n${text}`;
const json = (fields) => JSON.stringify(fields);

const read = (body, type, query = {}) => readMessage(fieldsOf(Buffer.from(body), type), query);
/** Latin-1, with the three characters that Windows adds to it here. */
const windows = (value) =>
  Buffer.from(value.replace('€', '\x80').replace('“', '\x93').replace('”', '\x94'), 'latin1');

describe('plain text gives its first line as the question, and all of itself as the brief', () => {
  test.each([
    ['with no type', whole, undefined],
    ['as curl labels it', whole, FORM],
    [
      'with a BOM, CRLF and blank lines',
      `\uFEFF\r\n${whole.replaceAll('\n', '\r\n')}\r\n\r\n`,
      'text/plain',
    ],
    ['in windows-1252', windows(whole), 'text/plain; charset=windows-1252'],
    [
      'in what mail calls Latin-1',
      windows(whole),
      'Text/Plain; format=flowed; charset="ISO-8859-1"',
    ],
    ['in UTF-16', Buffer.from(`\uFEFF${whole}`, 'utf16le'), 'text/plain; charset=utf-16'],
    ['as a JSON field', json({ text: whole }), 'application/json'],
  ])('%s', (_, body, type) => {
    expect(read(body, type).matter).toEqual({ question, brief: whole });
  });
});

describe('a question and a brief are the same', () => {
  test.each([
    ['as JSON', json({ question, brief: text }), 'application/json; charset=utf-8'],
    ['as JSON that curl calls a form', json({ question, brief: text }), FORM],
    ['as JSON with a BOM', `\uFEFF${json({ question, brief: text })}`, 'text/plain'],
    ['as a subject and text', json({ subject: question, text, body: text }), 'application/json'],
    [
      'beside empty fields',
      json({ question: '', subject: question, body: text, text: null, options: null }),
      'application/json',
    ],
    [
      'as a form',
      new URLSearchParams({ from: 'a@example.com', subject: question, text }).toString(),
      FORM,
    ],
    ['with the question in the URL', text, FORM, { question }],
  ])('%s', (_, body, type, query) => {
    expect(read(body, type, query).matter).toEqual({ question, brief: text });
  });
});

test('one line is a question alone, and one too long for a question loses nothing', () => {
  expect(read('[Urgent] x=1, or {2}?', FORM).matter).toEqual({
    question: '[Urgent] x=1, or {2}?',
    brief: '',
  });
  const long = 'x'.repeat(2001);
  expect(read(long).matter).toEqual({ question: `${'x'.repeat(1999)}…`, brief: long });
});

test('a mail with its headers is asked by its subject', () => {
  const mail = `From: a@example.com\nSubject: Pay the café\n €420 more?\n\n${text}`;
  expect(read(mail).matter).toEqual({ question, brief: mail });
});

test('no text is dropped, and a mail’s other fields are named as ignored', () => {
  expect(
    read(json({ question, subject: 'Re: rent', brief: 'One', body: 'Two' })).matter.brief,
  ).toBe('Subject: Re: rent\n\nOne\n\nTwo');
  expect(read(json({ subject: question, from: 'a@example.com', html: '<p>' })).ignored).toEqual([
    'from',
    'html',
  ]);
});

test('options and facts go on as they were given, zero and false too', () => {
  const given = {
    question,
    options: ['Pay', 'Leave'],
    facts: { rise: '15%', days: 0, signed: false },
  };
  expect(read(json(given)).matter).toEqual({ ...given, brief: '' });
  expect(read('question=Pay%3F&options=Yes&options=No', FORM).matter.options).toEqual([
    'Yes',
    'No',
  ]);
});

test('a retry may give its facts in another order, but not other facts', () => {
  const digest = (facts) =>
    fingerprintOf({ workspaceId: 'one' }, read(json({ question, facts }))).digest;
  expect(digest({ rise: 15, days: 0 })).toBe(digest({ days: 0, rise: 15 }));
  expect(digest({ rise: 15, days: 0 })).not.toBe(digest({ rise: 15, days: 1 }));
});

test.each([
  ['The body is empty.', ' \r\n'],
  ['cannot be read as utf-8. Send UTF-8, or name the charset', windows(whole)],
  ['cannot be read as klingon', whole, 'text/plain; charset=klingon'],
  ['The type “text/html” cannot be read', '<p>Pay?</p>', 'text/html'],
  ['The type “json” cannot be read', '{}', 'json'],
  ['not valid JSON', "{'question': 'Pay?'}", FORM],
  ['not valid JSON', `\`\`\`json\n${json({ question })}\n\`\`\``],
  ['must be one JSON object', json([{ question }])],
  ['a form that is not encoded', 'question=Pay R&D more?', FORM],
  ['a raw mail', 'Subject: Pay?\nContent-Transfer-Encoding: quoted-printable\n\n=C2=A3420'],
  ['optons: is not a known field', json({ question, optons: [] })],
  ['options: must be a list', json({ question, options: 'Yes, No' })],
  ['facts.rise: must be one value, such as 15% or yes', json({ question, facts: { rise: [] } })],
  ['concil: is not a known field', question, FORM, { concil: 'Approval' }],
])('what cannot be read surely is refused: %s', (message, ...call) => {
  expect(() => read(...call)).toThrow(message);
});
