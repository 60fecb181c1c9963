import type { z } from 'zod';
import type { Preset } from '../council/preset';
import type { Holding, SeatSpec } from '../council/seat-spec';
import type { Problem } from '../input/problems';
import type { ModelName } from '../models/model';
import type { Tiers } from '../models/tiers';
import type { RulesChoice } from '../rule-seats/choice';
import type { RuleSet } from '../rules/rule-set';
import type { FloorSettings, Outline } from '../session/terms';
import type { Sizes, Workload } from './workload';

/** What every protocol's `settings` hold, beside their own. */
export type AnySettings = { turnTimeoutSeconds: number };

/** The part of a council file that says who sits. */
export interface Lineup<Settings = AnySettings> {
  question: string;
  options?: readonly string[];
  settings: Settings;
  preset?: Preset;
  model?: ModelName;
  seats?: readonly SeatSpec[];
  chair: Holding;
  checker?: Holding;
  rules?: RulesChoice;
}

/** The models at hand. Only a council that lists no seats draws on them. */
export interface Supply {
  /** One from each provider that is set up. */
  defaultModels: readonly ModelName[];
  tiers?: Tiers;
  /** By protocol, what the operator has set for the settings that a council leaves unsaid. */
  defaultSettings?: Record<string, object>;
  /** Beside those that ship, or in their place. */
  ruleSets?: readonly RuleSet[];
  /** The longest brief that a model may be given to read facts from. */
  readingTokens?: number;
}

export interface CastSeat extends SeatSpec {
  /** Which of the protocol's own seats this is. */
  part?: string;
}

/** Who holds each place, with every default filled in. */
export interface Cast {
  seats: readonly CastSeat[];
  chair: Holding;
  checker?: Holding;
}

/** What a protocol makes of a question's own words. */
export interface Reading<Settings = AnySettings> {
  /** Without the commands that it held. */
  question: string;
  settings?: Settings;
  /** The settings that its commands set. */
  overrules?: string[];
  problems?: Problem[];
  /** The protocol that is to hear it instead, and why. */
  referral?: { protocol: SetUp; reason: string };
}

/** A setting that is one of `choices`, a `figure`, or else on or off. */
export interface SettingField {
  name: string;
  label: string;
  hint?: string;
  /** Each value with its label. */
  choices?: Record<string, string>;
  figure?: true;
  /** Whether it has any effect beside these settings. */
  applies?: (settled: Record<string, unknown>) => boolean;
  /** Whether it may be left for the question to settle. */
  suggested?: boolean;
  /** What a summary says of one that is on, or off. */
  says?: { on?: string; off?: string };
}

/** All that is known of a protocol before a session opens. None of it runs one. */
export interface SetUp<Settings extends AnySettings = AnySettings> {
  id: string;
  /** Raise it when the script would ask for something else given the same log. */
  version: number;
  name: string;
  /** What it is for. */
  description: string;
  /** How many calls it makes, in words. */
  calls: string;
  /** A council starts from the first when this protocol is chosen. */
  presets: readonly Preset[];
  /** Checks a council's `settings` and fills in the defaults. */
  settings: z.ZodType<Settings>;
  /** How a form offers those settings. */
  fields?: readonly SettingField[];
  /** How many seats a council may list, if that is fewer than any session may have. */
  mostSeats?: number;
  /** The parts that its seats play, where each is played once. */
  parts?: readonly CastSeat[];
  /** Whether its own seats turn on the question or the rule set, so that a saved council need not list them. */
  seatsFollowQuestion?: boolean;
  /** Whether no chair sits, since code writes the conclusion. */
  chairless?: boolean;
  /** Set where rules give the conclusion: the set that applies unless a council names another. */
  ruleSet?: string;
  /** Whether a council may name a `checker`. */
  hasChecker?: boolean;
  /** What is wrong with fields that are each sound alone. */
  problems?(lineup: Lineup<Settings>): Problem[];
  read?(lineup: Lineup<Settings>): Reading<Settings>;
  /** The settings as the log keeps them, with nothing left to the question. */
  settle(settings: Settings, question: string): FloorSettings;
  cast(lineup: Lineup<Settings>, supply: Supply): Cast;
  /** What whoever frames a session should know of this cast. */
  notes?(cast: Cast, supply: Supply, lineup: Lineup<Settings>): string[];
  workload(settings: Settings, sitting: Cast & Sizes): Workload;
  /** Whether these settings leave choices to a moderator, so that an unattended session seats one. */
  needsModerator?(settings: Settings): boolean;
  /** Only for a protocol that goes in stages. */
  outline?(settings: Settings): Outline;
}
