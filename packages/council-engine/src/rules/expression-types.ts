import { nameOf, treeOf, type Expr } from './expression';
import { isNumeric, type Measure } from './rule-set';

/** CEL reports a misspelt name or a wrong type only if it gets to it, so both are looked for when a set is saved. */

type Kind = 'number' | 'yes or no' | 'word';

interface Typed {
  kind: Kind;
  /** Every word that it can come to. */
  words?: readonly string[];
}

const NUMBER = 'number';
const BOOLEAN = 'yes or no';

const signature = (takes: Kind[], gives: Kind, ...names: string[]) =>
  names.map((name) => [name, { takes, gives }] as const);

const SIGNATURES = new Map([
  ...signature([NUMBER, NUMBER], NUMBER, '_+_', '_-_', '_*_', '_/_', 'min', 'max'),
  ...signature([NUMBER], NUMBER, '-_', 'abs'),
  ...signature([NUMBER, NUMBER], BOOLEAN, '_<_', '_<=_', '_>_', '_>=_'),
  ...signature([BOOLEAN, BOOLEAN], BOOLEAN, '_&&_', '_||_'),
  ...signature([BOOLEAN], BOOLEAN, '!_'),
]);

const ALLOWED =
  'may use only numbers, quoted words, names, + - * /, comparisons, && || !, ? :, min, max and abs';

class Fault extends Error {}

function typeOfMeasure(measure: Measure): Typed {
  if (measure.type === 'choice') return { kind: 'word', words: measure.choices };
  return { kind: isNumeric(measure) ? NUMBER : BOOLEAN };
}

function typeOf(expr: Expr, known: readonly Measure[]): Typed {
  const name = nameOf(expr);
  if (name) {
    const measure = known.find(({ id }) => id === name);
    if (!measure)
      throw new Fault(`uses “${name}”, which is no field or earlier derived value of this seat`);
    return typeOfMeasure(measure);
  }

  const { exprKind: node } = expr;
  if (node.case === 'callExpr' && !node.value.target)
    return typeOfCall(
      node.value.function,
      node.value.args.map((one) => typeOf(one, known)),
    );
  const constant = node.case === 'constExpr' ? node.value.constantKind : undefined;
  if (constant?.case === 'stringValue') return { kind: 'word', words: [constant.value] };
  if (constant?.case === 'boolValue') return { kind: BOOLEAN };
  if (constant?.case === 'doubleValue') return { kind: NUMBER };
  throw new Fault(ALLOWED);
}

function typeOfCall(name: string, args: Typed[]): Typed {
  const [a, b, c] = args;
  if (a && b && (name === '_==_' || name === '_!=_')) {
    if (a.kind !== b.kind) throw new Fault(`compares a ${a.kind} with a ${b.kind}`);
    if (a.words && b.words && !a.words.some((word) => b.words?.includes(word)))
      throw new Fault(
        `compares ${a.words.join(', ')} with ${b.words.join(', ')}, which never match`,
      );
    return { kind: BOOLEAN };
  }
  if (a && b && c && name === '_?_:_') {
    if (a.kind !== BOOLEAN || b.kind !== c.kind)
      throw new Fault('needs a yes or no before “?”, and two results of one kind after it');
    return { kind: b.kind, words: b.words && c.words && [...b.words, ...c.words] };
  }

  const { takes, gives } = SIGNATURES.get(name) ?? {};
  if (!takes || !gives) throw new Fault(ALLOWED);
  // The parser makes one call of a chain of && or ||.
  const fits = /&&|\|\|/.test(name) || args.length === takes.length;
  if (fits && args.every(({ kind }) => kind === takes[0])) return { kind: gives };
  throw new Fault(
    `“${name.replaceAll('_', '')}” takes ${takes.map((kind) => `a ${kind}`).join(' and ')}`,
  );
}

/** What is wrong with an expression that should give this measure, if anything. */
export function faultIn(
  source: string,
  result: Measure,
  known: readonly Measure[],
): string | undefined {
  try {
    const [found, wanted] = [typeOf(treeOf(source), known), typeOfMeasure(result)];
    if (found.kind !== wanted.kind) return `gives a ${found.kind}, not a ${wanted.kind}`;
    const stray = found.words?.find((word) => !wanted.words?.includes(word));
    return stray === undefined ? undefined : `can give “${stray}”, which is not one of its choices`;
  } catch (error) {
    if (error instanceof Fault) return error.message;
    if (!(error instanceof Error)) throw error;
    return `cannot be read: ${error.message.replace(/^<input>:\d+:(\d+)/, 'at character $1')}`;
  }
}
