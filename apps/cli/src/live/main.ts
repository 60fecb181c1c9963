import { randomBytes } from 'node:crypto';
import {
  createSigner,
  describeProblems,
  formatCost,
  LIMITS,
  parseCouncilFile,
  plural,
  printable,
  problemsOf,
  spendOf,
  typedDollars,
  type Broadcast,
  type ModelName,
} from '@council/engine';
import {
  connectionsFromEnv,
  defaultModels,
  openModel,
  ProviderConfigError,
  REQUIRED_VARIABLE,
  type Connections,
} from '@council/providers';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { EXIT, type ExitCode } from '../exit';
import { holdSession } from '../hold-session';
import { tell } from '../terminal';
import { findingsOf } from './findings';
import { TRIALS, type Trial } from './trials';

const SILENCE: Broadcast = { events() {}, delta() {} };

const report = (line: string) => process.stdout.write(`${printable(line).trimEnd()}\n`);

async function testLive(trials: readonly Trial[], cap: number): Promise<ExitCode> {
  const connections = connectionsFromEnv(process.env);
  if (Object.keys(connections).length === 0) {
    const variables = Object.values(REQUIRED_VARIABLE).join(', ');
    report(`Nothing was tested: the environment names no endpoint. Set one of ${variables}.`);
    return EXIT.done;
  }

  let spent = 0;
  const results: boolean[] = [];
  function record(what: string, fault: string | undefined) {
    results.push(!fault);
    report(fault ? `FAIL  ${what}: ${fault}` : `ok    ${what}`);
  }

  for (const connection of Object.values(connections)) {
    // Otherwise a refusal of a schema would be made up for, and go unseen.
    const alone = { [connection.provider]: { ...connection, requiresSchema: true } };
    const [model] = await defaultModels(alone);
    if (!model) {
      record(connection.provider, 'it listed no model. Check it, or set COUNCIL_COMPATIBLE_MODEL');
      continue;
    }
    for (const trial of trials) {
      if (trial.council.settings?.webSearch && !openModel(model, alone).search) {
        report(`skip  ${trial.name} on ${model}: it cannot search the web`);
        continue;
      }
      const state = await hold(trial, model, alone, Math.max(0, cap - spent) / 1e6);
      const { fault, notes } = findingsOf(state);
      spent += spendOf(state).cost;
      record(`${trial.name} on ${model}`, fault);
      for (const line of notes) report(`      ${line.replace(/\s+/g, ' ')}`);
    }
  }

  const passed = results.filter(Boolean).length;
  report(
    `${passed} of ${plural(results.length, 'trial')} passed. Calls of known price cost ${formatCost(spent)}, under a cap of ${formatCost(cap)}.`,
  );
  return passed === results.length ? EXIT.done : EXIT.failed;
}

async function hold(trial: Trial, model: ModelName, connections: Connections, costCap: number) {
  const council = parseCouncilFile({ ...trial.council, model, costCap });
  const signer = createSigner(randomBytes(32));
  return (await holdSession(council, { connections, tiers: {} }, signer, SILENCE)).state;
}

function dollars(typed: string): number {
  const { data, error } = typedDollars({ most: LIMITS.capDollars, decimals: 2 }).safeParse(typed);
  if (error) throw new InvalidArgumentError(describeProblems(problemsOf(error)));
  return data;
}

await new Command('npm run test:live --')
  .description('Holds one short session for each protocol, on each endpoint that is set up.')
  .addArgument(new Argument('[TRIAL...]', 'only these').choices(TRIALS.map(({ name }) => name)))
  .addOption(
    new Option('--cap <DOLLARS>', 'the most to spend')
      .argParser(dollars)
      .default(dollars('5'), '5'),
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.done : EXIT.badInput))
  .action(async (names: string[], { cap }: { cap: number }) => {
    const trials = TRIALS.filter(({ name }) => names.length === 0 || names.includes(name));
    try {
      process.exitCode = await testLive(trials, cap);
    } catch (error) {
      if (!(error instanceof ProviderConfigError)) throw error;
      tell(error.message);
      process.exitCode = EXIT.badInput;
    }
  })
  .parseAsync();
