import { randomBytes } from 'node:crypto';
import { loadKeys } from '@council/db/secret';
import {
  ANYONE,
  createSigner,
  describeProblems,
  emptyChairsLine,
  exportLog,
  parseCouncilFile,
  Refusal,
  toMarkdown,
  toTranscript,
  type Detail,
  type Signer,
} from '@council/engine';
import { connectionsFromEnv, ProviderConfigError } from '@council/providers';
import { BadFile, BadSetting, EXIT, messageOf, type ExitCode } from './exit';
import { holdSession, type HeldSession } from './hold-session';
import { parseYaml } from './parse-yaml';
import { readText } from './read-text';
import { tell, toJson } from './terminal';

/** Room for the brief and every charter at its limit, even with each character written as a JSON escape. */
const MAX_MEGABYTES = 2;
const MAX_PROBLEMS = 20;

export const FORMATS = ['markdown', 'transcript', 'record'] as const;

export interface RunOptions {
  format: (typeof FORMATS)[number];
  detail: Detail;
}

export async function run(file: string, options: RunOptions): Promise<ExitCode> {
  try {
    const council = parseCouncilFile(parseYaml(await readText(file, MAX_MEGABYTES)));
    const connections = connectionsFromEnv(process.env);
    // Only a record shows its signature, so only a record is worth a visit to the data folder.
    const signer = options.format === 'record' ? lastingSigner() : createSigner(randomBytes(32));
    const session = await holdSession(council, connections, signer);

    const emptyChairs = emptyChairsLine(session.state);
    if (emptyChairs) tell(emptyChairs);
    if (options.format === 'record') tell(`Signed with the public key ${signer.publicKey}`);
    process.stdout.write(await render(session, options));
    return session.state.conclusion ? EXIT.done : EXIT.failed;
  } catch (error) {
    tell(...problemsWith(file, error));
    return EXIT.badInput;
  }
}

async function render({ state, ...ports }: HeldSession, { format, detail }: RunOptions) {
  switch (format) {
    case 'markdown':
      return toMarkdown(state, detail);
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

  const lines = error.problems.map((problem) => `${file}: ${describeProblems([problem])}`);
  const more = lines.length - MAX_PROBLEMS;
  return more > 0 ? [...lines.slice(0, MAX_PROBLEMS), `…and ${more} more.`] : lines;
}
