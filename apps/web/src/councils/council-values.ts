import { DecisionRule, OnTime, Pace, TurnStrategy, type Council } from '@council/engine/view';
import { z } from 'zod';
import { filled } from '@/ui/lines';
import { MINUTES, SECONDS, typedNumber } from '@/ui/numbers';

/** What a model picker holds when it names no model. */
export const PERSON = 'person';
export const OFFLINE = 'offline';
export const DEFAULT = 'default';

const typed = z.string();
const lines = z.array(typed);

/** A council as a form holds it. It has a field for all that a saved council can hold but its criteria. */
export const CouncilValues = z.object({
  name: typed,
  seats: z.array(z.object({ name: typed, charter: typed, checklist: lines, holder: typed })),
  chair: typed,
  moderator: typed,
  settings: z.object({
    turnStrategy: TurnStrategy,
    maxRounds: typed,
    includeHistory: z.boolean(),
    turnTimeoutSeconds: typed,
    termination: z.enum(['max-rounds', 'consensus', 'moderator-decision', 'keyword']),
    keyword: typed,
    minParticipants: typed,
    agreeing: lines,
    closing: lines,
  }),
  decision: z.object({ rule: DecisionRule, quorum: typed, aiBallotsCount: z.boolean() }),
  meeting: z.object({
    /** Null until it is chosen, since the default turns on whether people take part. */
    openings: z.boolean().nullable(),
    minutes: typed,
    turnSeconds: typed,
    onTime: OnTime,
    pace: Pace,
  }),
  costCap: typed,
});
export type CouncilValues = z.infer<typeof CouncilValues>;

/** Any form that shows a council's fields. */
export interface CouncilForm {
  council: CouncilValues;
}

const shown = (figure: number | undefined) => String(figure ?? '');

const holderOf = ({ person, model }: Council['chair'], otherwise: string) =>
  person ? PERSON : (model ?? otherwise);

export function toValues(council: Council): CouncilValues {
  const { name, seats, chair, moderator, settings, decision, meeting, costCap } = council;
  const { termination } = settings;
  const consensus = termination.type === 'consensus' ? termination : undefined;
  return {
    name,
    seats: seats.map((seat) => ({
      name: seat.name,
      charter: seat.charter ?? '',
      checklist: seat.checklist ?? [],
      holder: holderOf(seat, OFFLINE),
    })),
    chair: holderOf(chair, DEFAULT),
    moderator: holderOf(moderator, PERSON),
    settings: {
      ...settings,
      maxRounds: shown(settings.maxRounds),
      turnTimeoutSeconds: shown(settings.turnTimeoutSeconds),
      termination: termination.type,
      keyword: termination.type === 'keyword' ? termination.keyword : 'APPROVED',
      minParticipants: shown(consensus?.minParticipants),
      agreeing: consensus?.keywords ?? [],
      closing: termination.type === 'moderator-decision' ? termination.keywords : [],
    },
    decision: { ...decision, quorum: shown(decision.quorum) },
    meeting: {
      ...meeting,
      openings: meeting.openings ?? null,
      minutes: shown(meeting.minutes),
      turnSeconds: shown(meeting.turnSeconds),
    },
    costCap: shown(costCap),
  };
}

function heldBy(holder: string): { person?: true; model?: string } {
  if (holder === PERSON) return { person: true };
  return holder === OFFLINE || holder === DEFAULT ? {} : { model: holder };
}

function linesIfGiven(rows: readonly string[]) {
  const given = filled(rows);
  return given.length > 0 ? given : undefined;
}

function terminationOf({ termination: type, ...settings }: CouncilValues['settings']) {
  switch (type) {
    case 'max-rounds':
      return { type };
    case 'keyword':
      return { type, keyword: settings.keyword };
    case 'moderator-decision':
      return { type, keywords: linesIfGiven(settings.closing) };
    case 'consensus':
      return {
        type,
        minParticipants: typedNumber(settings.minParticipants),
        keywords: linesIfGiven(settings.agreeing),
      };
  }
}

/** The form in the shape of a council file. */
export function toCouncil(values: CouncilValues) {
  const { name, seats, chair, moderator, settings, decision, meeting, costCap } = values;
  return {
    name,
    seats: seats.map((seat) => ({
      name: seat.name,
      charter: seat.charter || undefined,
      checklist: linesIfGiven(seat.checklist),
      ...heldBy(seat.holder),
    })),
    chair: heldBy(chair),
    moderator: { model: heldBy(moderator).model },
    settings: {
      turnStrategy: settings.turnStrategy,
      maxRounds: typedNumber(settings.maxRounds) ?? 0,
      includeHistory: settings.includeHistory,
      turnTimeoutSeconds: typedNumber(settings.turnTimeoutSeconds, SECONDS) ?? 0,
      termination: terminationOf(settings),
    },
    decision: { ...decision, quorum: typedNumber(decision.quorum) },
    meeting: {
      ...meeting,
      openings: meeting.openings ?? undefined,
      minutes: typedNumber(meeting.minutes, MINUTES),
      turnSeconds: typedNumber(meeting.turnSeconds, SECONDS),
    },
    costCap: typedNumber(costCap, /^\$/),
  };
}
