import { loadKeys } from '@council/db/secret';
import {
  createSigner,
  Detail,
  emptyChairsLine,
  parseCouncilFile,
  SET_UPS,
  type Signer,
} from '@council/engine';
import { Format, providersFromEnv, render } from '@council/library/holding';
import { ProviderConfigError } from '@council/providers';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { BadSetting, EXIT, messageOf, type ExitCode } from '../exit';
import { tell } from '../terminal';
import { BadInput, problemsIn } from './bad-input';
import { holdInView } from './hold';
import { readRequest, type Flags } from './request';

interface RunOptions extends Flags {
  format: Format;
  detail?: Detail;
}

const AFTER_HELP = `
Examples:
  council run "Do we launch usage pricing in March?" --rounds 2
  council run "March or Q3?" --option March --option Q3 --brief notes.md
  cat notes.md | council run "What could go wrong?" --brief - --protocol challenge
  council run pricing.yaml --format transcript > transcript.json

Models come from OPENAI_API_KEY, ANTHROPIC_API_KEY, GEMINI_API_KEY and
COUNCIL_COMPATIBLE_URL. With none of them, the seats are offline.

The result goes to standard output, and progress to standard error. It exits
0 with a conclusion, 1 with none, 2 on bad input, and 130 after Ctrl-C.`;

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

function wholeNumber(typed: string): number {
  if (!/^\d+$/.test(typed)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(typed);
}

export function defineRun(program: Command): void {
  program
    .command('run')
    .description('hold a session, with no server and no database')
    .argument('[QUESTION|FILE]', 'a question in quotes, or a council file in JSON or YAML')
    .option('--question <TEXT>', 'the question, also in place of a file’s')
    .option(
      '--brief <FILE>',
      'a document for the seats, or - for standard input; repeatable',
      repeated,
    )
    .option('--option <TEXT>', 'a candidate answer; repeatable', repeated)
    .option('--protocol <NAME>', `${SET_UPS.map(({ id }) => id).join(', ')} (default: panel)`)
    .option('--model <PROVIDER/ID>', 'for every seat that names no model')
    .option('--rounds <N>', 'the most rounds of a Panel (default: 10)', wholeNumber)
    .option('--rules <FILE>', 'a rule set, as the app exports it, in place of the council’s')
    .addOption(
      new Option('--format <FORMAT>', 'what to print').choices(Format.options).default('markdown'),
    )
    .addOption(
      new Option(
        '--detail <DETAIL>',
        'how much Markdown (default: what the question asks for, or "result")',
      ).choices(Detail.options),
    )
    .addHelpText('after', AFTER_HELP)
    .allowExcessArguments()
    .action(async (subject: string | undefined, options: RunOptions, command: Command) => {
      if (command.args.length > 1) {
        command.error('error: give one question or file. Put a question in quotes.');
      }
      process.exitCode = await run(subject, options).catch((error: unknown) => {
        if (error instanceof BadInput) tell(...error.lines);
        else if (error instanceof ProviderConfigError || error instanceof BadSetting)
          tell(error.message);
        else throw error;
        return EXIT.badInput;
      });
    });
}

async function run(subject: string | undefined, options: RunOptions): Promise<ExitCode> {
  const { written, explain } = await readRequest(subject, options);
  return hear(written, options).catch((error: unknown) => {
    throw new BadInput(explain(problemsIn(error)));
  });
}

async function hear(written: unknown, { format, detail }: RunOptions): Promise<ExitCode> {
  const council = parseCouncilFile(written);
  const providers = providersFromEnv(process.env);
  // Only a record shows its signature, so only a record is worth a visit to the data folder.
  const signer = format === 'record' ? lastingSigner() : undefined;
  if (council.reason) tell(`Chosen: ${council.protocol.name}. ${council.reason}`);
  const session = await holdInView(council, providers, signer);
  if (!session) return EXIT.interrupted;

  const emptyChairs = emptyChairsLine(session.state);
  if (emptyChairs) tell(emptyChairs);
  if (signer) tell(`Signed with the public key ${signer.publicKey}`);
  process.stdout.write(render(session, format, detail));
  return session.state.conclusion ? EXIT.done : EXIT.failed;
}

function lastingSigner(): Signer {
  try {
    return createSigner(loadKeys(process.env).signing);
  } catch (error) {
    throw new BadSetting(`COUNCIL_DATA_DIR cannot hold the signing secret: ${messageOf(error)}`);
  }
}
