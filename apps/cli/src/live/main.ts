import { formatCost, plural } from '@council/engine';
import {
  connectionsFromEnv,
  defaultModels,
  openModel,
  REQUIRED_VARIABLE,
} from '@council/providers';
import { Argument, Command } from 'commander';
import { EXIT, type ExitCode } from '../exit';
import { asScript, budgetOf, capOption, exitingWith, report } from '../real-endpoints';
import { findingsOf } from './findings';
import { TRIALS, type Trial } from './trials';

async function testLive(trials: readonly Trial[], cap: number): Promise<ExitCode> {
  const connections = connectionsFromEnv(process.env);
  if (Object.keys(connections).length === 0) {
    const variables = Object.values(REQUIRED_VARIABLE).join(', ');
    report(`Nothing was tested: the environment names no endpoint. Set one of ${variables}.`);
    return EXIT.done;
  }

  const budget = budgetOf(cap);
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
      const state = await budget.hold({ ...trial.council, model }, alone);
      const { fault, notes } = findingsOf(state);
      record(`${trial.name} on ${model}`, fault);
      for (const line of notes) report(`      ${line.replace(/\s+/g, ' ')}`);
    }
  }

  const passed = results.filter(Boolean).length;
  report(
    `${passed} of ${plural(results.length, 'trial')} passed. Calls of known price cost ${formatCost(budget.spent())}, under a cap of ${formatCost(cap)}.`,
  );
  return passed === results.length ? EXIT.done : EXIT.failed;
}

await asScript(new Command('npm run test:live --'))
  .description('Holds one short session for each protocol, on each endpoint that is set up.')
  .addArgument(new Argument('[TRIAL...]', 'only these').choices(TRIALS.map(({ name }) => name)))
  .addOption(capOption())
  .action((names: string[], { cap }: { cap: number }) => {
    const trials = TRIALS.filter(({ name }) => names.length === 0 || names.includes(name));
    return exitingWith(testLive(trials, cap));
  })
  .parseAsync();
