import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  exportCouncil,
  importCouncil,
  linesOnFile,
  parseCouncilFile,
  parseFileToImport,
  parseYaml,
  textOfFile,
  whyItNeedsARoom,
} from '../src';
import { anyCouncil } from './any-council';

const read = (text) => parseYaml(textOfFile(new TextEncoder().encode(text), 2));

function imported(text, defaultModels = []) {
  const file = parseFileToImport(read(text));
  return importCouncil(file, file.name ?? 'Unnamed', { defaultModels });
}

test.for(['yaml', 'json'])(
  'a %s export imports as the same council, even from Windows',
  (format) => {
    fc.assert(
      fc.property(anyCouncil, (council) => {
        const text = exportCouncil(council, 'Revert #412: now?', format);
        expect(imported(text).council).toEqual(council);
        expect(imported(`\uFEFF${text.replaceAll('\n', '\r\n')}`).council).toEqual(council);
        expect(parseCouncilFile(read(text)).question).toBe('Revert #412: now?');
      }),
      { seed: 3, numRuns: 50 },
    );
  },
);

describe('an import', () => {
  test('writes out a preset, whose seats take the providers in turn', () => {
    const { council } = imported('preset: approval\nsettings: { maxRounds: 5 }', [
      'openai/a',
      'gemini/b',
    ]);
    expect(council.seats).toMatchObject([
      { name: 'Finance', model: 'openai/a' },
      { name: 'Operations', model: 'gemini/b' },
      { name: 'Risk', model: 'openai/a' },
    ]);
    expect(council.settings).toMatchObject({ maxRounds: 5, termination: { keyword: 'APPROVED' } });
  });

  test('gives `model` to the chair and to each AI seat that names none', () => {
    const seats = '[{ name: A, model: gemini/b }, { name: B }, { name: C, person: true }]';
    const { council } = imported(`model: openai/a\nseats: ${seats}`, ['anthropic/c']);
    expect(council.seats.map(({ model }) => model)).toEqual(['gemini/b', 'openai/a', undefined]);
    expect(council.chair).toEqual({ model: 'openai/a' });
  });

  test('takes its protocol from its preset, and seats one family once', () => {
    const { council } = imported('preset: fact-check', ['openai/a', 'gemini/b']);
    expect(council).toMatchObject({ protocol: 'debate', settings: { webSearch: true } });
    expect(council.seats.map(({ name }) => name)).toEqual(['Beta', 'Gamma']);
  });

  test('leaves Challenge’s panel to each question, on the model that the file named', () => {
    const { council } = imported('protocol: challenge\nmodel: openai/a', ['anthropic/c']);
    expect([council.seats, council.model]).toEqual([undefined, 'openai/a']);
    const listed = imported('protocol: challenge\nmodel: openai/a\nseats: [{ name: Logic }]');
    expect(listed.council.checker).toEqual({ model: 'openai/a' });
  });

  test('keeps `auto`, whatever its question would choose', () => {
    expect(imported('protocol: auto\nquestion: 2 + 2').council.protocol).toBe('auto');
  });

  test('hands back facts as a form holds them, and refuses rules that are not there', () => {
    const facts = '{ Supplier cost increase: 15, is_resourced: false, revenue_value: £420k }';
    expect(imported(`protocol: review\nfacts: ${facts}`).leftOut.facts).toEqual({
      supplier_cost_increase_pct: '15%',
      is_resourced: 'no',
      revenue_value: '420,000',
    });
    expect(() => imported('rules: ours')).toThrow('rules.set: must be one of');
  });

  test('hands back what belongs to one session', () => {
    const attachments = [{ name: 'a.txt', text: 'A' }];
    const matter = { question: 'Q', brief: 'B', attachments, options: ['X'] };
    const { council, leftOut } = imported(JSON.stringify({ ...matter, criteria: ['Cost'] }));
    expect(leftOut).toEqual(matter);
    expect(council.criteria).toEqual(['Cost']);
  });

  const many = (count) => Array.from({ length: count }, (_, index) => `Item ${index}`);
  test.for([
    ['seats: the limit is 20 seats', { seats: many(21).map((name) => ({ name })) }],
    ['checklist: the limit is 20 questions', { seats: [{ name: 'A', checklist: many(21) }] }],
    ['criteria: the limit is 10 criteria', { criteria: many(11) }],
    ['preset: is for the protocol panel, not debate', { protocol: 'debate', preset: 'approval' }],
    ['“Tax” is not one of logic', { protocol: 'challenge', seats: [{ name: 'Tax' }] }],
    ['settings.rounds: is not a known field', { settings: { rounds: 2 } }],
    ['“#support channel” as a comment', 'criteria:\n- Noise in the #support channel'],
    ['line 1, column 1: put a plain space after the colon', "name:\u00A0'Ours: new'"],
    ['remove any code fence', '```yaml\n# Ours\nname: A\n```'],
    ['line 1, column 15: “*all” refers to what holds it', 'seats: &all [ *all ]'],
  ])('refuses with %s', ([message, file]) => {
    expect(() => imported(typeof file === 'string' ? file : JSON.stringify(file))).toThrow(message);
  });
});

test('an export that cannot run without people says why, in the file too', () => {
  const { council } = imported('seats: [{ name: Legal, person: true }]\nchair: { person: true }');
  expect(exportCouncil(council, 'Q', 'yaml')).toMatch(/^# .*keeps Legal and the chair for people/);
  expect(whyItNeedsARoom(imported('seats: [{ name: A }]').council)).toMatch(
    'fewer than 2 AI seats',
  );
  expect(whyItNeedsARoom(imported('preset: approval').council)).toBeUndefined();
  expect(whyItNeedsARoom(imported('protocol: debate', ['openai/a']).council)).toBeUndefined();
  const checked = imported('protocol: challenge\nchecker: { person: true }');
  expect(whyItNeedsARoom(checked.council)).toMatch('keeps the grounding check for people');
  expect(() => exportCouncil(council, ' ', 'yaml')).toThrow('question: is required');
});

test('a comment is only a comment', () => {
  expect(read('name: Our council # for now\npreset: approval #default')).toEqual({
    name: 'Our council',
    preset: 'approval',
  });
});

test('a long list of problems is cut, and counted', () => {
  const problems = Array.from({ length: 23 }, () => ({ field: 'x', message: 'is wrong' }));
  expect(linesOnFile('a.yaml', problems).slice(19)).toEqual([
    'a.yaml: x: is wrong',
    '…and 3 more.',
  ]);
});
