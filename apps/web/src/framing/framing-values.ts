import type { DecisionRule, TurnStrategy } from '@council/engine/view';
import type { Outputs } from '@/api/trpc';

export type Preset = Outputs['sessions']['presets'][number];

/** What a model picker holds when it names no model. */
export const PERSON = 'person';
export const OFFLINE = 'offline';
export const DEFAULT = 'default';

export const TERMINATIONS = {
  'max-rounds': 'After the last round',
  consensus: 'When the seats reach consensus',
  'moderator-decision': 'When the moderator decides',
  keyword: 'When a seat affirms a keyword',
};

export interface SeatValues {
  name: string;
  charter: string;
  checklist?: string[];
  holder: string;
}

/** The part of the form that a preset fills in. */
interface CouncilValues {
  presetId: string;
  seats: SeatValues[];
  turnStrategy: TurnStrategy;
  termination: keyof typeof TERMINATIONS;
  keyword: string;
  maxRounds: string;
}

export interface FramingValues {
  question: string;
  brief: string;
  options: { label: string }[];
  council: CouncilValues;
  takeSeat: boolean;
  moderator: string;
  chair: string;
  includeHistory: boolean;
  turnTimeoutSeconds: string;
  minParticipants: string;
  deciderId: string;
  rule: DecisionRule;
  quorum: string;
  aiBallotsCount: boolean;
}

/** Seats take the providers in turn, so that a council is not one model agreeing with itself. */
export const holderAt = (index: number, models: readonly string[]): string =>
  models[index % models.length] ?? OFFLINE;

export function councilValues(
  { id, seats, settings }: Preset,
  models: readonly string[],
): CouncilValues {
  return {
    presetId: id,
    seats: seats.map(({ name, charter = '', checklist }, index) => ({
      name,
      charter,
      checklist,
      holder: holderAt(index, models),
    })),
    turnStrategy: settings.turnStrategy,
    termination: settings.termination.type,
    keyword: 'keyword' in settings.termination ? settings.termination.keyword : 'APPROVED',
    maxRounds: String(settings.maxRounds),
  };
}

export function initialValues(
  preset: Preset,
  models: readonly string[],
  deciderId: string,
): FramingValues {
  return {
    question: '',
    brief: '',
    options: [{ label: '' }, { label: '' }],
    council: councilValues(preset, models),
    takeSeat: true,
    moderator: PERSON,
    chair: DEFAULT,
    includeHistory: preset.settings.includeHistory,
    turnTimeoutSeconds: String(preset.settings.turnTimeoutSeconds),
    minParticipants: '',
    deciderId,
    rule: 'decider',
    quorum: '',
    aiBallotsCount: false,
  };
}

export const needsModerator = ({ turnStrategy, termination }: CouncilValues): boolean =>
  turnStrategy === 'moderator-directed' || termination === 'moderator-decision';

function heldBy(holder: string): { person?: true; model?: string } {
  if (holder === PERSON) return { person: true };
  return holder === OFFLINE || holder === DEFAULT ? {} : { model: holder };
}

const numberIfGiven = (typed: string) => (typed.trim() ? Number(typed) : undefined);

/** The form in the shape of a council file. */
export function toCouncilFile({ council, ...values }: FramingValues) {
  const { termination: type, keyword, turnStrategy } = council;
  return {
    question: values.question,
    brief: values.brief,
    options: values.options.map(({ label }) => label).filter((label) => label.trim()),
    preset: council.presetId,
    seats: council.seats.map(({ holder, ...seat }) => ({ ...seat, ...heldBy(holder) })),
    moderator: { model: needsModerator(council) ? heldBy(values.moderator).model : undefined },
    chair: heldBy(values.chair),
    settings: {
      turnStrategy,
      maxRounds: Number(council.maxRounds),
      includeHistory: values.includeHistory,
      turnTimeoutSeconds: Number(values.turnTimeoutSeconds),
      termination: {
        type,
        keyword: type === 'keyword' ? keyword : undefined,
        minParticipants: type === 'consensus' ? numberIfGiven(values.minParticipants) : undefined,
      },
    },
    decision: {
      rule: values.rule,
      quorum: numberIfGiven(values.quorum),
      aiBallotsCount: values.aiBallotsCount,
    },
  };
}
