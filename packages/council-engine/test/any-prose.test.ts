import { reaching, textOf } from '@council/testing/properties';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanText, LIMITS } from '../src';
import { quote } from '../src/models/quote';
import { affirms } from '../src/protocols/panel/affirms';
import { fallbackPlan } from '../src/protocols/plan/fallback';
import { removerOf } from '../src/redaction/matching';
import { trippedBy } from '../src/rules/tripwires';
import { MISSING } from '../src/session/state';
import { given } from './room';

/** What a person may type that would mean something in a pattern. */
const MARKS = ['(', ')', '[', '\\', '.', '+', '?', '|', '$', '{1}', '-', '–', '/'];
const phraseOf = (pieces) =>
  textOf([...pieces, ...MARKS], 4)
    .map((typed) => cleanText(typed).replace(/\s+/g, ' ').trim())
    .filter(Boolean);

test('any tripwire is tripped by itself, and not by other words', () =>
  reaching(['tripped'], phraseOf(['fee', 'levy', ' ']), (tripwire) => {
    const field = { tripwires: [tripwire] };
    expect(trippedBy(field, `zzz ${tripwire} zzz`)).toBe(tripwire);
    expect(trippedBy(field, 'zzz  zzz')).toBeUndefined();
    return 'tripped';
  }));

test('any phrase is redacted wherever it stands, and the words beside it are kept', () =>
  reaching(['redacted'], phraseOf(['Zoë', 'ann', ' ', '’']), (phrase) => {
    const remove = removerOf([phrase]);
    const left = remove(`${phrase} zzz ${phrase.normalize('NFD')}`);
    expect(left).toBe(`${MISSING} zzz ${MISSING}`);
    expect(remove(left)).toBe(left);
    return 'redacted';
  }));

test('any keyword counts when it is stated, whatever the seats are called, and never when denied or quoted', () =>
  reaching(
    ['stated'],
    fc.tuple(
      phraseOf(['GO', 'ship', ' ']).map((typed) => `A${typed}Z`),
      phraseOf(['Ops']),
    ),
    ([keyword, name]) => {
      fc.pre(!/[.?!。！？]/.test(keyword) && /^[^*_`"]*$/.test(keyword));
      const says = (speech) => affirms(speech, keyword, { otherNames: [name], sources: [] });
      const speeches = [`${keyword}.`, `Not ${keyword}.`, `> ${keyword}`, `${keyword}?`];
      expect(speeches.map(says)).toEqual([true, false, false, false]);
      return 'stated';
    },
    50,
  ));

test('any text stays inside its tag in a prompt', () =>
  reaching(
    ['escaped', 'unchanged'],
    textOf(['<', '</', '< /', 'brief', 'TURN', '>', '"', '\n']),
    (text) => {
      const quoted = quote('brief', text, { name: text });
      expect(quoted.match(/<[\s/]*(?:brief|turn)\b/gi)).toEqual(['<brief', '</brief']);
      expect(quoted).toMatch(/^<brief name="[^"<>]*">/);
      return quoted.endsWith(`>${text}</brief>`) ? 'unchanged' : 'escaped';
    },
  ));

test('any brief gives a fallback plan whose steps have titles and wait only on earlier ones', async () => {
  const { state } = await given();
  const pieces = [
    '\n- ',
    '\n1. ',
    '\n2) ',
    '\n  ',
    '[x] ',
    'We must ship it soon. ',
    '**',
    '`',
    '.',
  ];
  await reaching(['3', '4', '5'], textOf([...pieces, 'a'.repeat(300)], 14), (brief) => {
    const { steps } = fallbackPlan({ ...state, brief: cleanText(brief) });
    for (const [at, { title, dependsOn }] of steps.entries()) {
      expect(title.trim()).not.toBe('');
      expect(title.length).toBeLessThanOrEqual(LIMITS.option);
      expect(dependsOn.filter((earlier) => earlier >= at)).toEqual([]);
    }
    return String(steps.length);
  });
});
