import { randomBytes } from 'node:crypto';
import { loadKeys } from '@council/db/secret';
import {
  ANYONE,
  COUNCIL_FILE_MEGABYTES,
  createSigner,
  Detail,
  emptyChairsLine,
  exportLog,
  linesOnFile,
  parseCouncilFile,
  parseRuleSet,
  parseYaml,
  Refusal,
  toAdr,
  toMarkdown,
  toTranscript,
  type RuleSet,
  type Signer,
} from '@council/engine';
import { ProviderConfigError } from '@council/providers';
import { Option, type Command } from 'commander';
import { z } from 'zod';
import { BadFile, BadSetting, EXIT, messageOf, type ExitCode } from './exit';
import { holdSession, providersFromEnv, type HeldSession } from './hold-session';
import { readText } from './read-text';
import { tell, toJson } from './terminal';

const FORMATS = ['markdown', 'adr', 'transcript', 'record'] as const;

interface RunOptions {
  format: (typeof FORMATS)[number];
  detail?: Detail;
  rules?: string;
}

export function defineRun(program: Command): void {
  program
    .command('run')
    .description('hold a session, with no server and no database')
    .argument('<FILE>', 'a council file, in JSON or YAML')
    .addOption(
      new Option('--format <FORMAT>', 'what to print').choices(FORMATS).default('markdown'),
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
    const signer = options.format === 'record' ? lastingSigner() : createSigner(randomBytes(32));
    if (council.reason) tell(`Chosen: ${council.protocol.name}. ${council.reason}`);
    const session = await holdSession(council, providers, signer);

    const emptyChairs = emptyChairsLine(session.state);
    if (emptyChairs) tell(emptyChairs);
    if (options.format === 'record') tell(`Signed with the public key ${signer.publicKey}`);
    process.stdout.write(await render(session, options));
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

async function render({ state, ...ports }: HeldSession, { format, detail }: RunOptions) {
  switch (format) {
    case 'markdown':
      return toMarkdown(state, detail ?? state.detail ?? 'result');
    case 'adr':
      return toAdr(state);
    case 'transcript':
      return toJson(toTranscript(state));
    case 'record':
      return toJson(await exportLog(ports, state.id, ANYONE));
  }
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
