import { fstatSync } from 'node:fs';
import {
  COUNCIL_FILE_MEGABYTES,
  describeProblems,
  linesOnFile,
  paragraphs,
  parseRuleSet,
  parseYaml,
  UNKNOWN_FIELD,
  type Problem,
} from '@council/engine';
import { z } from 'zod';
import { BadFile } from '../exit';
import { nameOf, readText, STANDARD_INPUT } from '../read-text';
import { tell } from '../terminal';
import { BadInput, blaming } from './bad-input';
import { readBriefs } from './briefs';
import { subjectOf } from './subject';

export interface Flags {
  question?: string;
  brief?: string[];
  option?: string[];
  protocol?: string;
  model?: string;
  rounds?: number;
  rules?: string;
}

/** A council file, made of all that was typed. */
export interface Request {
  written: unknown;
  /** Lays each problem at the flag or the file that it came from. */
  explain: (problems: readonly Problem[]) => string[];
}

const Fields = z.looseObject({});
const fieldsOf = (value: unknown) => Fields.safeParse(value).data;

/** The parts of a file that flags add to. Any other shape is left as it is, to be refused. */
const Extensible = z.looseObject({
  brief: z.string().optional(),
  attachments: z.array(z.unknown()).optional(),
  settings: Fields.optional(),
});

const read = async (file: string) => parseYaml(await readText(file, COUNCIL_FILE_MEGABYTES));

/** To YAML, prose is one long text, and so is compact JSON under a comment. */
async function readCouncil(file: string): Promise<unknown> {
  const content = await read(file);
  if (typeof content !== 'string') return content;
  throw new BadFile('it has no named fields; remove any // comment, or give a brief with --brief');
}

export async function readRequest(subject: string | undefined, flags: Flags): Promise<Request> {
  const { option: options, protocol, model, rounds, rules, brief: briefs = [] } = flags;
  const { file, question } = subjectOf(subject, flags.question);
  checkStandardInput([file, rules, ...briefs]);

  const set =
    rules === undefined
      ? undefined
      : await blaming(rules, async () => parseRuleSet(await read(rules)));
  const content = file === undefined ? {} : await blaming(file, () => readCouncil(file));
  const { texts, attachments } = await readBriefs(briefs);

  const own = Extensible.safeParse(content).data;
  const changes = {
    ...(question !== undefined && { question }),
    ...(options && { options }),
    ...(protocol !== undefined && { protocol }),
    ...(model !== undefined && { model }),
    ...(texts.length > 0 && { brief: paragraphs(own?.brief, ...texts) }),
    ...(attachments.length > 0 && { attachments: [...(own?.attachments ?? []), ...attachments] }),
    ...(rounds !== undefined && { settings: { ...own?.settings, maxRounds: rounds } }),
    // The file's choice of seats and of a reader still holds.
    ...(set && { rules: { ...fieldsOf(own?.rules), set } }),
  };
  return {
    written: own ? { ...own, ...changes } : content,
    explain: (problems) => explain(problems, file, own ? changes : {}),
  };
}

/** The flag behind each field that one can set. */
const FLAGS: Record<string, string> = {
  question: 'the question',
  options: '--option',
  protocol: '--protocol',
  model: '--model',
  brief: '--brief',
  attachments: '--brief',
  'settings.maxRounds': '--rounds',
};

function explain(
  problems: readonly Problem[],
  file: string | undefined,
  changes: object,
): string[] {
  function flagFor({ field }: Problem) {
    const [top = ''] = field.split(/[.[]/);
    return top in changes ? (FLAGS[field] ?? FLAGS[top]) : undefined;
  }
  const ofFlags = problems.flatMap((problem) => {
    const flag = flagFor(problem);
    const isMisplaced = flag === '--rounds' && problem.message.startsWith(UNKNOWN_FIELD);
    return flag ? `${flag}: ${isMisplaced ? 'only a Panel has rounds' : problem.message}` : [];
  });
  const others = problems.filter((problem) => !flagFor(problem));
  const ofFile =
    file === undefined
      ? others.map((one) => describeProblems([one]))
      : linesOnFile(nameOf(file), others);
  return [...ofFlags, ...ofFile];
}

/** It is read only when named, since a script's may stay open for ever. */
function checkStandardInput(files: readonly (string | undefined)[]): void {
  const uses = files.filter((file) => file === STANDARD_INPUT).length;
  if (uses > 1)
    throw new BadInput(['Standard input can be read only once, so only one file can be -.']);
  const input = fstatSync(0);
  const isOffered = input.isFIFO() || (input.isFile() && input.size > 0);
  if (isOffered && uses === 0 && !files.includes('/dev/stdin')) {
    tell('Standard input is not read. To make it the brief, add --brief -.');
  }
}
