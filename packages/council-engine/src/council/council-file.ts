import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { atMost, distinct } from '../input/lists';
import { plainWords, problemsOf, type Problem } from '../input/problems';
import { Refusal } from '../input/refusal';
import { line } from '../input/text';
import { ModelName } from '../models/model';
import { PANEL_PRESETS } from '../protocols/panel/presets';
import { PanelSettings } from '../protocols/panel/settings';
import type { SetUp } from '../protocols/set-up';
import { SET_UPS } from '../protocols/set-ups';
import { DECISION_RULE } from './decision-rule';
import { FRAMING, withinBriefLimit } from './framing';
import { CapDollars, Meeting } from './meeting';
import type { Preset } from './preset';
import { readQuestion } from './reading';
import { Holding, SeatSpec } from './seat-spec';

export const PRESETS: readonly Preset[] = PANEL_PRESETS;

/** Turns the name of one of `choices` into that choice. */
function named<T extends { id: string }>(choices: readonly T[]) {
  return z.string().transform((name, context) => {
    const choice = choices.find(({ id }) => id === name);
    if (!choice) context.addIssue(`must be one of ${choices.map(({ id }) => id).join(', ')}`);
    return choice ?? z.NEVER;
  });
}

const WORDING = { error: plainWords, reportInput: true };

interface HasSettings {
  protocol: SetUp;
  preset?: Preset;
  settings: object;
}

/** A protocol's settings, with the preset's beneath the file's own. */
function settingsOf(file: HasSettings) {
  return file.protocol.settings.safeParse({ ...file.preset?.settings, ...file.settings }, WORDING);
}

function leavesSettingsReadable({ code, path: [field] = [] }: z.core.$ZodRawIssue): boolean {
  if (field === undefined) return code === 'unrecognized_keys';
  return field !== 'protocol' && field !== 'preset' && field !== 'settings';
}

const soundSettings = z.superRefine<HasSettings>(
  (file, context) => {
    for (const issue of settingsOf(file).error?.issues ?? []) {
      context.addIssue({ ...issue, path: ['settings', ...issue.path] });
    }
  },
  // Also beside other problems, so that one attempt names them all.
  { when: ({ issues }) => issues.every(leavesSettingsReadable) },
);

function withSettings<File extends HasSettings>({ settings, ...file }: File) {
  return { ...file, settings: settingsOf({ ...file, settings }).data ?? z.NEVER };
}

function report(problems: readonly Problem[], context: z.RefinementCtx): void {
  for (const { field, message } of problems) {
    const path = field.split(/[.[\]]+/).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
    context.addIssue({ code: 'custom', path, message });
  }
}

const Fields = z.strictObject({
  ...FRAMING,
  name: line(LIMITS.name).optional(),
  protocol: named(SET_UPS).prefault('panel'),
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
  .transform(withSettings);
export type FileToImport = z.output<typeof FileToImport>;

/** What a team saves: a council file without one session's matter, and with every seat written out. */
export const Council = Fields.omit({
  question: true,
  brief: true,
  attachments: true,
  options: true,
  preset: true,
  model: true,
})
  .extend({ name: Fields.shape.name.unwrap(), seats: Fields.shape.seats.unwrap() })
  .check(soundSettings)
  .transform((council) => ({
    ...council,
    protocol: council.protocol.id,
    settings: PanelSettings.parse(council.settings),
  }));
export type Council = z.output<typeof Council>;

/** Refuses a bad file with each of its problems, in plain words. */
function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input, WORDING);
  if (!parsed.success) throw Refusal.badInput(...problemsOf(parsed.error));
  return parsed.data;
}

export const parseCouncilFile = (input: unknown): CouncilFile => parse(CouncilFile, input);

/** The same, for a file that need not have a question. */
export const parseFileToImport = (input: unknown): FileToImport => parse(FileToImport, input);
