import type { Source } from '../models/model';
import { paragraphs } from '../models/quote';
import { describeGrounding, flagsIn } from '../record/flags';
import { fullText } from '../record/points';
import { declarationsOf } from '../record/positions';
import { recordOf } from '../record/record';
import { EXPLAINING, type RuleCard } from '../record/rule-cards';
import { meaningOfVerdict } from '../record/verdict';
import { linesOf } from '../rules/cards';
import type { Direction } from '../rules/findings';
import type { Stance } from '../rules/rule-set';
import {
  byRound,
  confidenceOf,
  contributions,
  isInDiscussion,
  isOpening,
  optionLabel,
  ruleSeats,
  seatName,
  seatsOnRecord,
  sourcesOf,
  turnsIn,
} from '../session/queries';
import type { SessionState } from '../session/state';
import type { ConclusionSource, Confidence, TerminationReason } from '../session/terms';
import type { Statement, Turn } from '../session/turn';
import { planInTranscript } from './plan-transcript';
import { offlineSeats } from './speakers';

/** The plain interchange form. Its field names are a public contract. */
export interface Transcript {
  /** The empty chairs in a sentence. It comes first, and only when there are any. */
  notice?: string;
  /** Only when the conclusion is one voice, or one model's work. */
  caveat?: string;
  council_id: string;
  protocol: string;
  topic: string;
  participants: string[];
  /** These two come only when there are any. */
  openings?: TranscriptTurn[];
  remarks?: TranscriptTurn[];
  /** A round has a `phase` where the protocol names it. */
  rounds: { round: number; phase?: string; turns: TranscriptTurn[] }[];
  /** The phases in which no seat speaks, such as a triage. Only when there are any. */
  between_rounds?: { after_round: number; phase: string; turns: TranscriptTurn[] }[];
  rounds_completed: number;
  /** Null while the discussion goes on. */
  termination_reason: TerminationReason | null;
  conclusion: string | null;
  recommendation: string | null;
  conclusion_source: ConclusionSource | null;
  /** Only for Challenge: the standing flags, "none flagged" or "not checked". */
  unsupported_claims?: string;
  /** Only for Plan. */
  plan?: ReturnType<typeof planInTranscript>;
  /** Only where rule seats sit: each one's stance, or null when none of its rules fired. */
  stances?: Record<string, Stance | null>;
  /** Only for Review. */
  direction?: Direction;
  /** Their findings. In Review these are the first round instead. */
  checks?: TranscriptTurn[];
  dissent: { speaker: string; stance: string; content: string }[];
  empty_chairs: string[];
  offline_seats: string[];
  gaps: string[];
}

export interface TranscriptTurn {
  speaker: string;
  content: string;
  timestamp: string;
  /** The option that it backed, as worded now. */
  position?: string;
  /** In a remark that withdraws a position, the option that it had backed. */
  withdraws?: string;
  confidence?: Confidence;
  offline?: true;
  aloud?: true;
  sources?: Source[];
}

export function toTranscript(state: SessionState): Transcript {
  const { conclusion } = state;
  const {
    emptyChairsLine,
    emptyChairs,
    caveat,
    grounding,
    declarations,
    dissent,
    gaps,
    ruleCards,
  } = recordOf(state);
  const unsupported = grounding && describeGrounding(grounding, (id) => seatName(state, id));
  const answered = contributions(state).filter(({ status }) => status === 'answered');
  const { entry, ofTurn } = entriesOf(state, declarations);
  const openings = answered.filter(isOpening).map(ofTurn);
  const plan = planInTranscript(state);
  const remarks = state.remarks.map((remark) => entry(remark, remark.at));
  const checks = ruleCards.map((card) => ofCard(state, card));
  const between = betweenRounds(state, ofTurn);
  const checkRounds = state.rules?.direction ? [{ round: 1, phase: 'Check', turns: checks }] : [];
  const rounds = byRound(answered.filter(isInDiscussion)).map(({ round, turns }) => ({
    round: round + checkRounds.length,
    ...phaseOf(state, round),
    turns: turns.map(ofTurn),
  }));
  return {
    ...(emptyChairsLine && { notice: emptyChairsLine }),
    ...(caveat && { caveat: caveat.statement }),
    council_id: state.id,
    protocol: state.protocol,
    topic: state.question,
    participants: [...seatsOnRecord(state), ...ruleSeats(state)].map(({ id }) =>
      seatName(state, id),
    ),
    ...(openings.length > 0 && { openings }),
    ...(remarks.length > 0 && { remarks }),
    ...(checks.length > 0 && checkRounds.length === 0 && { checks }),
    rounds: [...checkRounds, ...rounds],
    ...(between.length > 0 && { between_rounds: between }),
    rounds_completed: state.roundsCompleted + checkRounds.length,
    termination_reason: state.termination ?? null,
    conclusion: conclusion
      ? paragraphs(
          conclusion.recommendation,
          meaningOfVerdict(state),
          fullText(state, { ...conclusion, speech: conclusion.reasoning }),
          unsupported && `Unsupported claims: ${unsupported}`,
        )
      : null,
    recommendation: conclusion?.recommendation ?? null,
    conclusion_source: conclusion?.source ?? null,
    ...(unsupported && { unsupported_claims: unsupported }),
    ...(plan && { plan }),
    ...(state.rules && {
      stances: Object.fromEntries(ruleCards.map(({ name, stance }) => [name, stance])),
    }),
    ...(state.rules?.direction && { direction: state.rules.direction }),
    dissent: dissent.map(({ name, stance, words }) => ({ speaker: name, stance, content: words })),
    empty_chairs: emptyChairs.map(({ name }) => name),
    offline_seats: offlineSeats(state).map(({ id }) => seatName(state, id)),
    gaps,
  };
}

/** Writes what was said as the transcript has it. */
export function entriesOf(state: SessionState, declarations = declarationsOf(state)) {
  const entry = (said: Statement, timestamp = state.openedAt): TranscriptTurn => {
    const declared = declarations.find(({ statementId }) => statementId === said.id);
    const confidence = confidenceOf(said);
    return {
      speaker: seatName(state, said.seatId),
      content: fullText(state, said),
      timestamp,
      ...(declared && { position: optionLabel(state, declared.optionId) }),
      ...(said.withdraws && { withdraws: optionLabel(state, said.withdraws) }),
      ...(confidence && { confidence }),
      ...(said.holder.kind === 'offline' && { offline: true }),
      ...(said.aloud && { aloud: true }),
    };
  };
  const ofTurn = (turn: Turn) => ({
    ...entry(turn, turn.endedAt),
    ...(sourcesOf(turn).length > 0 && { sources: sourcesOf(turn) }),
  });
  return { entry, ofTurn };
}

/** A rule seat's explanation is left to its check, which holds it. */
function betweenRounds(state: SessionState, ofTurn: (turn: Turn) => TranscriptTurn) {
  const name = (seatId: string) => seatName(state, seatId);
  // A checker's own words may name a flag that was dropped, or call the rest verified.
  const ofCheck = (turn: Turn) => ({
    ...ofTurn(turn),
    content: `Unsupported claims: ${describeGrounding({ checked: true, flags: flagsIn([turn]) }, name)}`,
  });
  return state.stages.flatMap((stage, at) => {
    const answered = turnsIn(state, stage).filter(({ status }) => status === 'answered');
    if (stage.role === 'seat' || stage.name === EXPLAINING || answered.length === 0) return [];
    return {
      after_round: state.stages.slice(0, at).findLast(({ round }) => round)?.round ?? 0,
      phase: stage.title,
      turns: answered.map(stage.role === 'checker' ? ofCheck : ofTurn),
    };
  });
}

function ofCard({ rules, openedAt }: SessionState, card: RuleCard): TranscriptTurn {
  return {
    speaker: card.name,
    content: paragraphs(...linesOf(card), card.narration?.speech),
    timestamp: rules?.checks[card.seatId]?.at ?? openedAt,
  };
}

function phaseOf({ stages }: SessionState, round: number) {
  const stage = stages.find((one) => one.round === round);
  return stage && { phase: stage.title };
}
