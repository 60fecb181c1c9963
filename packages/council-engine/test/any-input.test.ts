import {
  anyJson,
  attempt,
  damaged,
  damagedText,
  reaching,
  textOf,
} from '@council/testing/properties';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import {
  parseCouncilFile,
  parseRuleSet,
  parseSignedLog,
  parseYaml,
  readFacts,
  Refusal,
  trialOf,
  typedDollars,
  verifyLog,
} from '../src';
import { findQuote } from '../src/input/quotes';
import { parseOrRefuse } from '../src/input/refusal';
import { readReply, spokenSoFar } from '../src/models/reply';
import { suggest } from '../src/protocols/auto/suggest';
import { readLines } from '../src/rules/evidence';
import { evaluate } from '../src/rules/expression';
import { faultIn } from '../src/rules/expression-types';
import { numbersIn } from '../src/rules/numbers';
import { fieldsOf, WrittenFacts } from '../src/rules/rule-set';
import { describeValue, readValue } from '../src/rules/values';
import { anyCouncil } from './any-council';
import { given } from './room';
import { BACK_OFFICE, LAUNCH, SUPPLIER } from './rules/sets';

/** "read", or the words of the refusal. Any other exception fails the property. */
async function outcomeOf(parse, check = () => {}) {
  const { value, refusal } = await attempt(parse, (error) => error instanceof Refusal);
  if (!refusal) {
    check(value);
    return 'was read';
  }
  expect(refusal.problems).not.toEqual([]);
  expect(refusal.message).not.toMatch(/Invalid input|\[object Object]/);
  return refusal.message;
}

const QUESTION = 'Should we move the launch?';

describe('a council file', () => {
  const files = fc
    .sample(anyCouncil, { seed: 1, numRuns: 20 })
    .map((council) => ({ question: QUESTION, options: ['Now', 'Later'], ...council }));
  const anyFile = fc.constantFrom(...files);

  test('with any one part damaged is read, or refused by its field', () =>
    reaching(
      ['was read', 'is required', 'must be text', 'is not a known field', 'settings.', 'seats['],
      damaged(anyFile),
      (file) => outcomeOf(() => parseCouncilFile(file)),
      600,
    ));

  test('with any slip in its YAML is read as JSON would carry it, or refused by its line', () => {
    const slips = [': ', '\n', '\t', '- ', ' #1', '"', '[', '{', '*a', '&a ', '!', '\n---\n', '`'];
    // Short values, so that many slips land where a value starts, which is where YAML's marks count.
    const sound = 'question: Go?\noptions: [A, B]\nseats:\n  - name: C\n    model: d\nbrief: E\n';
    return reaching(
      ['was read', 'out of place', 'as a comment', 'second document', 'as a tag', 'tabs', '“*”'],
      damagedText(fc.constant(sound), textOf(slips, 2)),
      (text) =>
        outcomeOf(
          () => parseYaml(text),
          (value) => expect(JSON.parse(JSON.stringify(value))).toEqual(value),
        ),
      1_000,
    );
  });

  test('in JSON is read as JSON.parse reads it', () =>
    reaching(['same'], fc.json({ maxDepth: 3, stringUnit: 'grapheme' }), (json) => {
      expect(JSON.stringify(parseYaml(json))).toBe(JSON.stringify(JSON.parse(json)));
      return 'same';
    }));
});

describe('a question', () => {
  const words = ['verbose ', 'raw: ', '--raw ', '(verbose)', 'show the debate', ', please', '. '];
  const starts = ['adversarial council: ', 'what is ', '2 + 2', 'urgent: ', 'debate ', 'ideas '];

  test('loses only its commands, and never all of itself', () =>
    reaching(
      ['direct', 'debate', 'collaborate', 'phases', 'all', 'begins with'],
      textOf([...words, ...starts, QUESTION, '\n'], 5).filter((typed) => typed.trim() !== ''),
      (typed) => {
        const { question, protocol, detail, reason } = suggest(typed);
        expect(question).not.toBe('');
        expect(question.split(QUESTION)).toHaveLength(typed.split(QUESTION).length);
        return `${protocol} ${detail} ${reason}`;
      },
      600,
    ));

  test('after any of Challenge’s shorthands is kept whole, or the shorthand is named', () => {
    const shorthands = ['deep ', 'quick: ', 'nomap ', 'panel=', 'seats=', 'skeptic', 'mode=x '];
    return reaching(
      ['was read', 'panel= must', 'seats= must', 'in two ways', 'not one of the shorthands'],
      textOf([...shorthands, ', ', ' '], 4),
      (typed) =>
        outcomeOf(
          () => parseCouncilFile({ protocol: 'challenge', question: `${typed}; ${QUESTION}` }),
          ({ question }) => expect(question).toContain(QUESTION),
        ),
      600,
    );
  });
});

describe('an amount of dollars', () => {
  const Dollars = typedDollars({ most: 100_000, decimals: 2 });

  test('is a whole number of millionths within the limit, or is refused', () =>
    reaching(
      ['was read', 'is required', 'such as 50', 'decimal places', 'at most $100,000'],
      textOf(['1', '500000', '000', '.', ',', '$', 'USD', ' ', '-', 'e9'], 4),
      (typed) =>
        outcomeOf(
          () => parseOrRefuse(Dollars, typed),
          (read) => expect(Number.isInteger(read) && read >= 0 && read <= 1e11).toBe(true),
        ),
    ));

  test('is the same however it is written', () =>
    reaching(['same'], fc.nat(10_000_000), (cents) => {
      const plain = (cents / 100).toFixed(2);
      const grouped = (cents / 100).toLocaleString('en-US', { minimumFractionDigits: 2 });
      const forms = [plain, `$${grouped}`, `${plain.replace('.', ',')} USD`, ` US$ ${plain} `];
      expect(forms.map((form) => Dollars.parse(form))).toEqual(forms.map(() => cents * 10_000));
      return 'same';
    }));
});

describe('facts', () => {
  const FIELDS = [...fieldsOf(BACK_OFFICE), ...fieldsOf(LAUNCH)];
  const figures = ['1', '15', '420', ',000', '.', ',', 'k', 'm', '%', '£', '-', ' ', '.125'];
  const typed = textOf([...figures, 'twenty', ' hundred', ' million', 'yes', 'sixth'], 3);
  const anyValue = fc.oneof(
    typed,
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.boolean(),
  );

  test('any text’s numbers are finite, in order and apart', () =>
    reaching(['0', '2'], fc.array(typed), (parts) => {
      const numbers = numbersIn(parts.join(' and '));
      for (const [at, { size, start, end }] of numbers.entries()) {
        expect(size).toSatisfy(Number.isFinite);
        expect(start).toBeGreaterThanOrEqual(numbers[at - 1]?.end ?? 0);
        expect(end).toBeGreaterThan(start);
      }
      return String(numbers.length);
    }));

  test('any value is refused, or can be stored and reads back from how it is shown', () =>
    reaching(
      ['was read', 'must be one', 'yes or no', 'is ambiguous', 'must be at least'],
      fc.tuple(fc.constantFrom(...FIELDS), anyValue),
      ([field, written]) => {
        const read = readValue(field, written);
        if ('problem' in read) return read.problem;
        expect(JSON.parse(JSON.stringify(read))).toEqual(read);
        // A number that was not typed may have more digits than are shown.
        if (typeof written !== 'string') return 'was given';
        expect(readValue(field, describeValue(field, read.value))).toEqual(read);
        return 'was read';
      },
      2_000,
    ));

  test('however they are damaged, give a direction or name the fact', () =>
    reaching(
      ['was read', 'is not a field of', 'must be one'],
      damaged(fc.constant(SUPPLIER.facts), fc.oneof(anyValue, anyJson)),
      (written) =>
        outcomeOf(
          () => {
            const facts = parseOrRefuse(WrittenFacts, written);
            const { problems } = readFacts(BACK_OFFICE, facts);
            if (problems.length > 0) throw Refusal.badInput(...problems);
            return trialOf(BACK_OFFICE, { ...SUPPLIER, facts });
          },
          ({ direction }) => expect(direction).toBeTypeOf('string'),
        ),
    ));

  test('read off any lines are each quoted from the brief', () => {
    const line = fc.tuple(
      textOf(['- ', '| ', '**', '> '], 2),
      fc.constantFrom(...FIELDS.slice(0, 4).flatMap(({ id, label }) => [id, label])),
      fc.constantFrom(': ', ' | ', '=', '**: ', ' '),
      typed,
    );
    return reaching(['a fact', 'bad-value', 'two-values'], fc.array(line), (lines) => {
      const brief = lines.map((parts) => parts.join('')).join('\n');
      const { facts, rejected } = readLines(FIELDS, brief);
      for (const { quote } of facts) expect(brief).toContain(quote);
      return [facts.length > 0 && 'a fact', ...rejected.map(({ why }) => why)].join();
    });
  });

  test('any stretch of a text is found in it, whatever its spacing and emphasis', () =>
    reaching(
      ['found', 'blank'],
      fc.tuple(textOf(['a', 'b ', '\n ', '**', '_', ' * ', '’', '🙂'], 20), fc.nat(9), fc.nat(20)),
      ([text, from, length]) => {
        const bare = (words) => words.replace(/[*_`\s’'"]/g, '');
        const stretch = text.slice(from, from + length);
        if (bare(stretch) === '') return 'blank';
        const { start, words } = findQuote(text, stretch.replace(/\s+/g, ' ').replaceAll('*', ''));
        expect(text.startsWith(words, start)).toBe(true);
        expect(bare(words)).toBe(bare(stretch));
        return 'found';
      },
    ));
});

describe('a rule set', () => {
  test('with any one part damaged is refused by its path, or is sound and reads back the same', () =>
    reaching(
      ['was read', 'is required', 'is not a known field', '.threshold', 'scenarios['],
      damaged(fc.constant(LAUNCH)),
      (file) =>
        outcomeOf(
          () => parseRuleSet(file),
          (set) => {
            expect(parseRuleSet(set)).toEqual(set);
            for (const scenario of set.scenarios)
              expect(trialOf(set, scenario).cards).not.toEqual([]);
          },
        ),
      200,
    ));

  test('any expression is refused, or gives a number or nothing', () => {
    const known = [
      { id: 'cost', type: 'number' },
      { id: 'late', type: 'boolean' },
    ];
    const operator = fc.constantFrom('+', '-', '*', '/', '<', '%', '==', '&&');
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('cost', 'cost', '0', '2.5', '1e308', 'late', '"a"', 'price', '[1]', '('),
        fc
          .tuple(tie('expression'), operator, tie('expression'))
          .map((parts) => `(${parts.join(' ')})`),
        fc
          .tuple(tie('expression'), tie('expression'))
          .map(([a, b]) => `min(${String(a)}, late ? ${String(b)} : 1)`),
      ),
    }));
    const values = new Map(Object.entries({ cost: 3, late: true }));
    return reaching(
      ['a value', 'nothing', 'cannot be read', 'may use only', 'takes a', 'no field', 'gives a'],
      expression,
      (source) => {
        const fault = faultIn(source, known[0], known);
        if (fault) return fault;
        const value = evaluate(source, values);
        if (value === undefined) return 'nothing';
        expect(value).toSatisfy(Number.isFinite);
        return 'a value';
      },
      1_000,
    );
  });
});

describe('a model’s reply', () => {
  const Answer = z.object({ speech: z.string(), position: z.enum(['A', 'B']) });
  const speech = textOf(['We ', '"', '\\', '\n', '{', '[', '```', 'é', '🙂', '\u0007']);
  const fenced = fc.constantFrom(['', ''], ['```json\n', '\n```'], [' ```\n', '```\n']);
  const replies = fc.tuple(speech, fenced).map(([said, [open, close]]) => ({
    said,
    reply: open + JSON.stringify({ position: 'A', speech: said }) + close,
  }));

  test('cut anywhere has spoken only the start of its speech, and in the end all of it', () =>
    reaching(
      ['read'],
      replies,
      ({ said, reply }) => {
        const heard = Array.from(reply.split(''), (_, at) => spokenSoFar(reply.slice(0, at + 1)));
        expect(heard.filter((words) => !said.startsWith(words))).toEqual([]);
        expect(heard.at(-1)).toBe(said);
        expect(readReply(reply, Answer)).toEqual({ answer: { position: 'A', speech: said } });
        return 'read';
      },
      100,
    ));

  test('damaged anywhere is an answer of the right shape, or a problem', () =>
    reaching(
      ['an answer', 'not one JSON object', 'position'],
      damagedText(
        replies.map(({ reply }) => reply),
        speech,
      ),
      (reply) => {
        expect(spokenSoFar(reply)).toBeTypeOf('string');
        const { answer, problem } = readReply(reply, Answer);
        return problem ?? (Answer.parse(answer) && 'an answer');
      },
    ));
});

test('a signed log with any one part changed is never intact', async () => {
  const log = await (await (await given()).say('We launch.')).exported();
  const sound = parseSignedLog(JSON.stringify(log));
  await reaching(
    ['not a signed log', 'The chain breaks', 'The signature'],
    damaged(fc.oneof(fc.constant(sound), fc.constant({ head: sound.head }))),
    async (file) => {
      const text = JSON.stringify({ format: sound.format, events: sound.events, ...file });
      const { value: read, refusal } = await attempt(
        () => parseSignedLog(text),
        ({ message }) => message.startsWith('it is not a signed log'),
      );
      if (refusal) return refusal.message;
      const { intact, problem } = verifyLog(read);
      if (!intact) return problem;
      expect([read.events, read.head]).toEqual([sound.events, sound.head]);
      return 'unchanged';
    },
    400,
  );
});
