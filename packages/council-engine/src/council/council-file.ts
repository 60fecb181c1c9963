import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { atMost, distinct } from '../input/lists';
import { plainWords, problemsOf, report, UNKNOWN_FIELD, type Problem } from '../input/problems';
import { Refusal } from '../input/refusal';
import { requireWithinShape } from '../input/shape';
import { line } from '../input/text';
import { ModelName } from '../models/model';
import { panelSetUp } from '../protocols/panel/set-up';
import { SET_UPS } from '../protocols/registry';
import type { Lineup, SetUp } from '../protocols/set-up';
import { idAmong } from '../protocols/settings';
import { RulesChoice } from '../rule-seats/choice';
import { WrittenFacts } from '../rules/rule-set';
import { DECISION_RULE } from './decision-rule';
import { FRAMING, withinBriefLimit } from './framing';
import { CapDollars, Meeting } from './meeting';
import type { Preset } from './preset';
import { problemsIn, readQuestion } from './reading';
import { Holding, SeatSpec } from './seat-spec';

type ProtocolPreset = Preset & { protocol: SetUp };

export const PRESETS: readonly ProtocolPreset[] = SET_UPS.flatMap((protocol) =>
  protocol.presets.map((preset) => ({ ...preset, protocol })),
);

/** Turns the name of one of `choices` into that choice. */
const named = <T extends { id: string }>(choices: readonly T[]) =>
  idAmong(choices.map(({ id }) => id)).transform(
    (name) => choices.find(({ id }) => id === name) ?? z.NEVER,
  );

const WORDING = { error: plainWords, reportInput: true };

interface HasSettings {
  protocol?: SetUp;
  preset?: ProtocolPreset;
  rules?: RulesChoice;
  settings: object;
}

const protocolOf = ({ protocol, preset }: HasSettings): SetUp =>
  protocol ?? preset?.protocol ?? panelSetUp;

/** A protocol's settings, with the preset's beneath the file's own. */
function settingsOf(file: HasSettings) {
  return protocolOf(file).settings.safeParse(
    { ...file.preset?.settings, ...file.settings },
    WORDING,
  );
}

function leavesSettingsReadable({ code, path: [field] = [] }: z.core.$ZodRawIssue): boolean {
  if (field === undefined) return code === 'unrecognized_keys';
  return field !== 'protocol' && field !== 'preset' && field !== 'settings';
}

const settingNames = ({ settings }: SetUp): string[] =>
  settings instanceof z.ZodObject ? Object.keys(settings.shape) : [];

/** A setting that is not known may be misspelt or another protocol's, so the known ones are listed. */
function withKnownSettings(issue: z.core.$ZodIssue, protocol: SetUp): z.core.$ZodIssue[] {
  if (issue.code !== 'unrecognized_keys' || issue.path.length > 0) return [issue];
  const known = `${protocol.name} takes ${settingNames(protocol).join(', ')}`;
  return issue.keys.map((key) => {
    const advice = key === 'facts' || key === 'rules' ? 'put it beside “settings”' : known;
    return { code: 'custom', path: [key], message: `${UNKNOWN_FIELD}; ${advice}` };
  });
}

const soundSettings = z.superRefine<HasSettings>(
  (file, context) => {
    const own = file.preset?.protocol;
    if (own && own !== protocolOf(file)) {
      const message = `is for the protocol ${own.id}, not ${protocolOf(file).id}`;
      return context.addIssue({ code: 'custom', path: ['preset'], message });
    }
    const issues = settingsOf(file).error?.issues ?? [];
    for (const issue of issues.flatMap((one) => withKnownSettings(one, protocolOf(file)))) {
      context.addIssue({ ...issue, path: ['settings', ...issue.path] });
    }
  },
  // Also beside other problems, so that one attempt names them all.
  { when: ({ issues }) => issues.every(leavesSettingsReadable) },
);

function withSettings<File extends HasSettings>(file: File) {
  const { protocol: _, settings: __, ...rest } = file;
  const set = file.rules?.set ?? file.preset?.ruleSet;
  const rules: RulesChoice | undefined = set ? { ...file.rules, set } : file.rules;
  const settings = settingsOf(file).data ?? z.NEVER;
  return { protocol: protocolOf(file), ...rest, ...(rules && { rules }), settings };
}

/** For a council that has no question to read yet. */
function unasked<File extends HasSettings & Pick<Lineup, 'seats' | 'chair' | 'checker'>>(
  file: File,
  context: z.RefinementCtx,
) {
  const council = withSettings(file);
  report(problemsIn({ ...file, ...council, question: '' }), context);
  return council;
}

const Fields = z.strictObject({
  ...FRAMING,
  name: line(LIMITS.name).optional(),
  protocol: named(SET_UPS).optional(),
  preset: named(PRESETS).optional(),
  model: ModelName.optional(),
  seats: z
    .array(SeatSpec)
    .max(...atMost(LIMITS.seats, 'seats'))
    .superRefine(distinct(({ name }) => name, ['name']))
    .optional(),
  moderator: z.strictObject({ model: ModelName.optional() }).default({}),
  chair: Holding.default({}),
  checker: Holding.optional(),
  rules: RulesChoice.optional(),
  facts: WrittenFacts.optional(),
  settings: z.record(z.string(), z.unknown()).default({}),
  decision: z.strictObject(DECISION_RULE).prefault({}),
  meeting: Meeting.prefault({}),
  costCap: CapDollars.optional(),
});

/** A question and the council to hear it: what `council run` reads and the API takes. */
export const CouncilFile = Fields.check(withinBriefLimit, soundSettings).transform(
  (file, context) => {
    const { read, problems } = readQuestion(withSettings(file));
    report(problems, context);
    return read;
  },
);

export type CouncilFile = z.output<typeof CouncilFile>;
export type CouncilFileInput = z.input<typeof CouncilFile>;

const FileToImport = Fields.partial({ question: true })
  .check(withinBriefLimit, soundSettings)
  .transform(unasked);
export type FileToImport = z.output<typeof FileToImport>;

/** What a team saves: a council file without one session's matter, and with no preset beneath it. */
export const Council = Fields.omit({
  question: true,
  brief: true,
  attachments: true,
  options: true,
  facts: true,
  preset: true,
})
  .extend({ name: Fields.shape.name.unwrap() })
  .refine(({ model, seats }) => !(model && seats), {
    path: ['model'],
    error: 'cannot be saved beside listed seats; name it on each of them',
  })
  .check(soundSettings)
  .transform(unasked)
  .transform(({ protocol, ...council }) => ({ protocol: protocol.id, ...council }));
export type Council = z.output<typeof Council>;

/** Refuses a bad file with each of its problems, in plain words. */
function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  requireWithinShape(input);
  const parsed = schema.safeParse(input, WORDING);
  if (!parsed.success) throw Refusal.badInput(...problemsOf(parsed.error).map(misplaced));
  return parsed.data;
}

function misplaced({ field, message }: Problem): Problem {
  const isSetting = message === UNKNOWN_FIELD && SET_UPS.flatMap(settingNames).includes(field);
  return { field, message: isSetting ? `${message}; put it under “settings”` : message };
}

export const parseCouncilFile = (input: unknown): CouncilFile => parse(CouncilFile, input);

/** The same, for a file that need not have a question. */
export const parseFileToImport = (input: unknown): FileToImport => parse(FileToImport, input);
