import { Council } from '@council/engine';
import { anyCouncil } from '@council/engine/testing/any-council';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCouncil, toValues } from '@/councils/council-values';
import {
  attendanceOf,
  blankValues,
  fromDraft,
  toDraft,
  toCouncilFile,
  withProtocol,
  withSource,
} from '@/framing/form-values';

const source = (name, fields = {}) => ({
  id: name,
  council: Council.parse({ name, seats: [{ name: 'A' }, { name: 'B' }], ...fields }),
});
const plain = source('Plain');
const strict = source('Strict', {
  seats: [{ name: 'Legal', person: true }],
  criteria: ['Risk'],
  decision: { rule: 'consent' },
  costCap: 5,
});

test('the form gives back any council as it took it', () => {
  fc.assert(
    fc.property(anyCouncil, (council) => {
      const { criteria } = council;
      expect(Council.parse({ ...toCouncil(toValues(council)), criteria })).toEqual(council);
    }),
    { seed: 5, numRuns: 100 },
  );
});

test('choosing another council keeps what was set by hand, and nothing else of the last', () => {
  const values = withSource(blankValues(plain, 'me'), plain, strict);
  expect(toCouncilFile(values)).toMatchObject({ criteria: ['Risk'], costCap: 5 });

  values.council.costCap = '$2.50';
  expect(toCouncilFile(withSource(values, strict, plain))).toMatchObject({
    name: 'Plain',
    options: [],
    criteria: [],
    decision: { rule: 'decider' },
    costCap: 2.5,
  });
});

test('overruling auto keeps its seats and domain, where the protocol has the same seats', () => {
  const auto = source('Auto', { protocol: 'auto', settings: { domain: 'code', webSearch: true } });
  const overruled = (protocol) => {
    const to = source('To', { protocol, seats: undefined });
    return Council.parse(toCouncil(withProtocol(blankValues(auto, 'me'), auto, to).council));
  };
  expect(overruled('collaborate')).toMatchObject({
    protocol: 'collaborate',
    seats: auto.council.seats,
    settings: { domain: 'code' },
  });
  expect(overruled('challenge').seats).toBeUndefined();
});

test('a draft keeps what was typed, and follows its council in all else', () => {
  const values = blankValues(strict, 'me');
  values.framing.question = 'Now?';
  const edited = source('Strict', { criteria: ['Cost'], costCap: 9 });
  const reloaded = () => toCouncilFile(fromDraft(toDraft(values, strict), edited, 'me'));
  expect(reloaded()).toMatchObject({ question: 'Now?', criteria: ['Cost'], costCap: 9 });

  values.framing.criteria = ['Speed'];
  values.council.costCap = '1';
  expect(reloaded()).toMatchObject({ criteria: ['Speed'], costCap: 1 });
});

test('a cap that is not a number is refused, not taken for no cap', () => {
  const council = toCouncil({ ...toValues(plain.council), costCap: '2,50' });
  expect(() => Council.parse(JSON.parse(JSON.stringify(council)))).toThrow('US dollars');
});

test('a council that keeps a seat for a person is never run alone', () => {
  const alone = { ...blankValues(plain, 'me'), unattended: true };
  expect(attendanceOf(alone)).toMatchObject({ attended: false, joining: 0 });
  expect(attendanceOf(withSource(alone, plain, strict))).toMatchObject({
    attended: true,
    joining: 1,
  });
});

test('a direct answer opens no room, unless a person is to give it', () => {
  const values = blankValues(source('Auto', { protocol: 'auto' }), 'me');
  expect(attendanceOf(values).attended).toBe(true);
  values.framing.question = 'What is 2 + 2?';
  expect(attendanceOf(values).attended).toBe(false);
  values.council.chair = 'person';
  expect(attendanceOf(values).attended).toBe(true);
});
