import {
  describeProblems,
  LIMITS,
  parseCouncilFile,
  printable,
  problemsOf,
  spendOf,
  typedDollars,
  type CouncilFileInput,
} from '@council/engine';
import { holdSession } from '@council/library/holding';
import { ProviderConfigError, type Connections } from '@council/providers';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { EXIT, type ExitCode } from './exit';
import { tell } from './terminal';

/** For the scripts that hold many sessions on the endpoints that the environment names. */

export const report = (line: string) => process.stdout.write(`${printable(line).trimEnd()}\n`);

/** Holds sessions, one after another, under one cap in millionths of a dollar. */
export function budgetOf(cap: number) {
  let spent = 0;
  async function hold(file: CouncilFileInput, connections: Connections) {
    const council = parseCouncilFile({ ...file, costCap: Math.max(0, cap - spent) / 1e6 });
    const { state, faults } = await holdSession({ council, providers: { connections, tiers: {} } });
    if (faults.length > 0) throw faults[0];
    spent += spendOf(state).cost;
    return state;
  }
  return { hold, spent: () => spent };
}

function dollars(typed: string): number {
  const { data, error } = typedDollars({ most: LIMITS.capDollars, decimals: 2 }).safeParse(typed);
  if (error) throw new InvalidArgumentError(describeProblems(problemsOf(error)));
  return data;
}

export const capOption = (): Option =>
  new Option('--cap <DOLLARS>', 'the most to spend').argParser(dollars).default(dollars('5'), '5');

export const asScript = (command: Command): Command =>
  command.exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.done : EXIT.badInput));

export async function exitingWith(work: Promise<ExitCode>): Promise<void> {
  try {
    process.exitCode = await work;
  } catch (error) {
    if (!(error instanceof ProviderConfigError)) throw error;
    tell(error.message);
    process.exitCode = EXIT.badInput;
  }
}
