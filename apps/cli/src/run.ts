import { loadKeys } from '@council/db/secret';
import {
  COUNCIL_FILE_MEGABYTES,
  createSigner,
  Detail,
  emptyChairsLine,
  linesOnFile,
  parseCouncilFile,
  parseRuleSet,
  parseYaml,
  Refusal,
  type CouncilFile,
  type RuleSet,
  type Signer,
} from '@council/engine';
import {
  Format,
  holdSession,
  providersFromEnv,
  render,
  type Held,
  type Providers,
} from '@council/library/holding';
import { leavesModelsOpen, ProviderConfigError } from '@council/providers';
import { Option, type Command } from 'commander';
import { z } from 'zod';
import { BadFile, BadSetting, EXIT, messageOf, type ExitCode } from './exit';
import { progress } from './progress';
import { readText } from './read-text';
import { tell } from './terminal';

const NO_LIST =
  'COUNCIL_COMPATIBLE_URL gave no list of models. Check it, or set COUNCIL_COMPATIBLE_MODEL.';

interface RunOptions {
  format: Format;
  detail?: Detail;
  rules?: string;
}

export function defineRun(program: Command): void {
  program
    .command('run')
    .description('hold a session, with no server and no database')
    .argument('<FILE>', 'a council file, in JSON or YAML')
    .addOption(
      new Option('--format <FORMAT>', 'what to print').choices(Format.options).default('markdown'),
    )
    .addOption(
      new Option(
        '--detail <DETAIL>',
        'how much Markdown (default: what the question asks for, or "result")',
      ).choices(Detail.options),
    )
    .option('--rules <FILE>', 'a rule set, as the app exports it, in place of the council’s')
    .action(async (file: string, options: RunOptions) => {
      process.exitCode = await run(file, options);
    });
}

async function run(file: string, options: RunOptions): Promise<ExitCode> {
  let inHand = options.rules ?? file;
  try {
    const set = options.rules === undefined ? undefined : parseRuleSet(await read(options.rules));
    inHand = file;
    const council = parseCouncilFile(withRuleSet(await read(file), set));
    const providers = providersFromEnv(process.env);
    // Only a record shows its signature, so only a record is worth a visit to the data folder.
    const signer = options.format === 'record' ? lastingSigner() : undefined;
    if (council.reason) tell(`Chosen: ${council.protocol.name}. ${council.reason}`);
    const session = await hold(council, providers, signer);
    if (session.state.ending?.kind === 'closed-early') return EXIT.interrupted;

    const emptyChairs = emptyChairsLine(session.state);
    if (emptyChairs) tell(emptyChairs);
    if (signer) tell(`Signed with the public key ${signer.publicKey}`);
    process.stdout.write(render(session, options.format, options.detail));
    return session.state.conclusion ? EXIT.done : EXIT.failed;
  } catch (error) {
    tell(...problemsWith(inHand, error));
    return EXIT.badInput;
  }
}

const read = async (file: string) => parseYaml(await readText(file, COUNCIL_FILE_MEGABYTES));

const Fields = z.looseObject({});

/** The file's choice of seats and of a reader still holds. */
function withRuleSet(file: unknown, set: RuleSet | undefined): unknown {
  const fields = Fields.safeParse(file).data;
  if (!set || !fields) return file;
  return { ...fields, rules: { ...Fields.safeParse(fields.rules).data, set } };
}

/** Ctrl-C ends the calls in flight. A second one finds no listener, and ends the process. */
async function hold(council: CouncilFile, providers: Providers, signer?: Signer): Promise<Held> {
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.once('SIGINT', interrupt);
  const held = await holdSession({
    council,
    providers,
    signer,
    signal: interruption.signal,
    broadcast: progress,
    onModels({ defaultModels }) {
      const isListed = defaultModels.some((name) => name.startsWith('compatible/'));
      if (providers.connections.compatible && leavesModelsOpen(council) && !isListed) tell(NO_LIST);
    },
  }).finally(() => process.off('SIGINT', interrupt));
  if (held.faults.length > 0) throw held.faults[0];
  return held;
}

function lastingSigner(): Signer {
  try {
    return createSigner(loadKeys(process.env).signing);
  } catch (error) {
    throw new BadSetting(`COUNCIL_DATA_DIR cannot hold the signing secret: ${messageOf(error)}`);
  }
}

/** Anything that is not the input's fault is thrown on. */
function problemsWith(file: string, error: unknown): string[] {
  if (error instanceof ProviderConfigError || error instanceof BadSetting) return [error.message];
  if (error instanceof BadFile) return [`${file}: ${error.message}`];
  if (!(error instanceof Refusal && error.id === 'bad-input')) throw error;
  return linesOnFile(file, error.problems);
}
