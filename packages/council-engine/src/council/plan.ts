import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { atMost } from '../input/lists';
import { ModelName, splitModelName, type Provider } from '../models/model';
import { estimateTokens } from '../models/tokens';
import { PanelSettings } from '../protocols/panel/settings';
import type { Cast } from '../protocols/set-up';
import type { CouncilFile } from './council-file';
import type { FRAMING } from './framing';

const Count = z.int().nonnegative();

/** All that a session's cost turns on. It holds no text, so it can be sent as a form is typed. */
export const Plan = z.strictObject({
  modelSeats: z
    .array(z.strictObject({ model: ModelName, charterTokens: Count }))
    .max(...atMost(LIMITS.seats, 'seats')),
  /** People and offline seats, whose turns cost nothing but are read by the models. */
  otherSeats: Count,
  chair: ModelName.optional(),
  moderator: ModelName.optional(),
  briefTokens: Count,
  maxRounds: PanelSettings.shape.maxRounds,
  includeHistory: z.boolean(),
  /** When the AI moderator, if there is one, is asked. */
  picks: z.enum(['each-turn', 'between-rounds', 'never']),
  openings: z.boolean(),
  attended: z.boolean(),
});
export type Plan = z.infer<typeof Plan>;

/** A council file with its seats written out, as a form holds it: perhaps not yet a valid one. */
interface Draft extends Cast, Pick<CouncilFile, keyof typeof FRAMING | 'moderator'> {
  meeting: { openings?: boolean };
  settings: Pick<z.infer<typeof PanelSettings>, 'maxRounds' | 'turnStrategy' | 'includeHistory'> & {
    termination: { type: string };
  };
}

export function picksUnder({
  turnStrategy,
  termination,
}: Pick<Draft['settings'], 'turnStrategy' | 'termination'>): Plan['picks'] {
  if (turnStrategy === 'moderator-directed') return 'each-turn';
  return termination.type === 'moderator-decision' ? 'between-rounds' : 'never';
}

/** `joining` counts the people who will add seats of their own. */
export function planOf(
  draft: Draft,
  { attended, joining = 0 }: { attended: boolean; joining?: number },
): Plan {
  const { question, brief, attachments, options, criteria, seats, settings } = draft;
  const modelSeats = seats.flatMap(({ model, charter = '', checklist = [] }) =>
    model ? { model, charterTokens: estimateTokens(charter, ...checklist) } : [],
  );
  const chair = draft.chair.person ? undefined : (draft.chair.model ?? modelSeats[0]?.model);
  const picks = picksUnder(settings);
  const standIn = attended || picks === 'never' ? undefined : chair;
  const texts = [question, brief, ...attachments.map(({ text }) => text), ...options, ...criteria];
  return {
    modelSeats,
    otherSeats: seats.length - modelSeats.length + joining,
    chair,
    moderator: draft.moderator.model ?? standIn,
    briefTokens: estimateTokens(...texts),
    maxRounds: settings.maxRounds,
    includeHistory: settings.includeHistory,
    picks,
    openings: draft.meeting.openings ?? attended,
    attended,
  };
}

/** Each model once: the seats', the chair's and the AI moderator's. */
export function modelsIn({ modelSeats, chair, moderator }: Plan): ModelName[] {
  const named = [...modelSeats.map(({ model }) => model), chair, moderator];
  return [...new Set(named.flatMap((name) => ModelName.safeParse(name).data ?? []))];
}

export function providersIn(plan: Plan): Provider[] {
  return [...new Set(modelsIn(plan).map((name) => splitModelName(name).provider))];
}
