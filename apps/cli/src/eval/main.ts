import {
  clip,
  factsInForce,
  formatCost,
  ModelName,
  plural,
  READING,
  valuesOf,
  whyUnanswered,
  type CouncilFileInput,
} from '@council/engine';
import { connectionsFromEnv, defaultModels, REQUIRED_VARIABLE } from '@council/providers';
import { Command, InvalidArgumentError } from 'commander';
import { EXIT, type ExitCode } from '../exit';
import { budgetOf, capOption, exitingWith, report, asScript } from '../real-endpoints';
import { MESSAGES, type Message } from './messages';
import { isRight, marksOf, tableOf, type Mark } from './score';

/** A Panel of offline seats calls no model, so the rule seat's reading is the session's one call. */
const readingOf = ({ text }: Message, model: ModelName): CouncilFileInput => ({
  question: 'Do we accept this?',
  brief: text,
  seats: [{ name: 'First' }, { name: 'Second' }],
  settings: { maxRounds: 1 },
  rules: { set: 'back-office', seats: ['operations'], model },
});

async function evaluate(options: { model?: ModelName; cap: number }): Promise<ExitCode> {
  const connections = connectionsFromEnv(process.env);
  const model = options.model ?? (await defaultModels(connections))[0];
  if (!model) {
    report(
      `Nothing was measured: no model is set up. Set one of ${Object.values(REQUIRED_VARIABLE).join(', ')}.`,
    );
    return EXIT.failed;
  }

  const budget = budgetOf(options.cap);
  const marks: Mark[] = [];
  let unread = 0;
  for (const [index, message] of MESSAGES.entries()) {
    const state = await budget.hold(readingOf(message, model), connections);
    const tell = (what: string) =>
      report(`${index + 1}. ${what}: ${clip(message.text.replace(/\s+/g, ' '), 60)}`);
    const turn = state.turns.find(({ form }) => form === READING);
    if (turn?.status !== 'answered') {
      unread += 1;
      tell(`not read, ${turn && whyUnanswered(turn)}`);
      continue;
    }
    const own = marksOf({ message, facts: valuesOf(factsInForce(state)) });
    for (const mark of own) if (!isRight(mark)) tell(`${mark.name}, ${mark.outcome}`);
    marks.push(...own);
  }

  const read = MESSAGES.length - unread;
  report(
    `${model} read ${read} of ${plural(MESSAGES.length, 'model-labelled message')}. Calls of known price cost ${formatCost(budget.spent())}.`,
  );
  if (read > 0) for (const line of tableOf(marks)) report(line);
  return unread > 0 ? EXIT.failed : EXIT.done;
}

function modelName(typed: string): ModelName {
  const { data, error } = ModelName.safeParse(typed);
  if (error) throw new InvalidArgumentError(`It ${error.issues[0]?.message}.`);
  return data;
}

await asScript(new Command('npm run eval:extraction --'))
  .description('Measures how well a model reads blocker facts from a brief.')
  .option('--model <PROVIDER/ID>', 'the reader (default: the first provider’s)', modelName)
  .addOption(capOption())
  .action((options: { model?: ModelName; cap: number }) => exitingWith(evaluate(options)))
  .parseAsync();
