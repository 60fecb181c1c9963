import { celEnv, celFunc, CelScalar, parse, plan } from '@bufbuild/cel';
import { LRUCache } from 'lru-cache';
import type { Values } from './facts';
import { tidy } from './numbers';
import { Value } from './rule-set';

/** Derived values and rules are evaluated by CEL, which has no side effects and no way out. */

export type Expr = ReturnType<typeof parse>['expr'];

const { DOUBLE } = CelScalar;
const ENVIRONMENT = celEnv({
  funcs: [
    celFunc('min', [DOUBLE, DOUBLE], DOUBLE, Math.min),
    celFunc('max', [DOUBLE, DOUBLE], DOUBLE, Math.max),
    celFunc('abs', [DOUBLE], DOUBLE, Math.abs),
  ],
});

/** `cost`, or `variance.cost`. */
export function nameOf({ exprKind: node }: Expr): string | undefined {
  if (node.case === 'identExpr') return node.value.name;
  if (node.case !== 'selectExpr' || node.value.testOnly || !node.value.operand) return undefined;
  const group = nameOf(node.value.operand);
  return group && `${group}.${node.value.field}`;
}

function nodesOf(expr: Expr): Expr[] {
  const { exprKind: node } = expr;
  return [expr, ...(node.case === 'callExpr' ? node.value.args.flatMap(nodesOf) : [])];
}

function compile(source: string) {
  const { expr } = parse(source);
  // Facts are doubles, and CEL will not add an integer to one.
  for (const { exprKind: node } of nodesOf(expr)) {
    if (node.case === 'constExpr' && node.value.constantKind.case === 'int64Value')
      node.value.constantKind = {
        case: 'doubleValue',
        value: Number(node.value.constantKind.value),
      };
  }
  const names = [...new Set(nodesOf(expr).flatMap((node) => nameOf(node) ?? []))];
  return { expr, names, run: plan(ENVIRONMENT, expr) };
}

const compiled = new LRUCache<string, ReturnType<typeof compile>>({
  max: 1_000,
  memoMethod: compile,
});

/** Throws for text that is not an expression. */
export const treeOf = (source: string): Expr => compiled.memo(source).expr;

export const namesIn = (source: string): string[] => compiled.memo(source).names;

/** Nothing if any name that it uses has no value, even one that CEL could do without, or if it divides by zero. */
export function evaluate(source: string, values: Values): Value | undefined {
  const { names, run } = compiled.memo(source);
  if (!names.every((name) => values.has(name))) return undefined;
  const result = Value.safeParse(run(Object.fromEntries(values))).data;
  // Rounding to places as well takes the noise out of a difference, such as 100.1 − 100.
  return typeof result === 'number' ? tidy(Number(result.toFixed(9))) : result;
}
