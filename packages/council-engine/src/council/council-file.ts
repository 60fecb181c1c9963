import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { atMost, distinct } from '../input/lists';
import { plainWords, problemsOf } from '../input/problems';
import { Refusal } from '../input/refusal';
import { line } from '../input/text';
import { ModelName } from '../models/model';
import { PANEL_PRESETS } from '../protocols/panel/presets';
import type { Protocol } from '../protocols/protocol';
import { PROTOCOLS } from '../protocols/registry';
import { DecisionRule } from '../session/terms';
import { FRAMING, withinBriefLimit } from './framing';
import { CapDollars, Meeting } from './meeting';
import type { Preset } from './preset';
import { ChairSpec, SeatSpec } from './seat-spec';

export const PRESETS: readonly Preset[] = PANEL_PRESETS;

/** Turns the name of one of `choices` into that choice. */
function named<T extends { id: string }>(choices: readonly T[]) {
  return z.string().transform((name, context) => {
    const choice = choices.find(({ id }) => id === name);
    if (!choice) context.addIssue(`must be one of ${choices.map(({ id }) => id).join(', ')}`);
    return choice ?? z.NEVER;
  });
}

const quorum = { error: `must be a whole number from 1 to ${LIMITS.seats}` };

const WORDING = { error: plainWords, reportInput: true };

/** A protocol's settings, with the preset's beneath the file's own. */
function settingsOf(file: { protocol: Protocol; preset?: Preset; settings: object }) {
  return file.protocol.settings.safeParse({ ...file.preset?.settings, ...file.settings }, WORDING);
}

function leavesSettingsReadable({ code, path: [field] = [] }: z.core.$ZodRawIssue): boolean {
  if (field === undefined) return code === 'unrecognized_keys';
  return field !== 'protocol' && field !== 'preset' && field !== 'settings';
}

/** A question and the council to hear it: what `council run` reads and the API takes. */
export const CouncilFile = z
  .strictObject({
    ...FRAMING,
    name: line(LIMITS.name).optional(),
    protocol: named(Object.values(PROTOCOLS)).prefault('panel'),
    preset: named(PRESETS).optional(),
    model: ModelName.optional(),
    seats: z
      .array(SeatSpec)
      .max(...atMost(LIMITS.seats, 'seats'))
      .superRefine(distinct(({ name }) => name, ['name']))
      .optional(),
    moderator: z.strictObject({ model: ModelName.optional() }).default({}),
    chair: ChairSpec.default({}),
    settings: z.record(z.string(), z.unknown()).default({}),
    decision: z
      .strictObject({
        rule: DecisionRule.default('decider'),
        quorum: z.int(quorum).min(1, quorum).max(LIMITS.seats, quorum).optional(),
        aiBallotsCount: z.boolean().default(false),
      })
      .prefault({}),
    meeting: Meeting.prefault({}),
    costCap: CapDollars.optional(),
  })
  .check(withinBriefLimit)
  .superRefine(
    (file, context) => {
      for (const issue of settingsOf(file).error?.issues ?? []) {
        context.addIssue({ ...issue, path: ['settings', ...issue.path] });
      }
    },
    // Also beside other problems, so that one attempt names them all.
    { when: ({ issues }) => issues.every(leavesSettingsReadable) },
  )
  .transform((file) => ({ ...file, settings: settingsOf(file).data ?? z.NEVER }));

export type CouncilFile = z.output<typeof CouncilFile>;
export type CouncilFileInput = z.input<typeof CouncilFile>;

/** Refuses a bad file with each of its problems, in plain words. */
export function parseCouncilFile(input: unknown): CouncilFile {
  const { data, error } = CouncilFile.safeParse(input, WORDING);
  if (error) throw Refusal.badInput(...problemsOf(error));
  return data;
}
