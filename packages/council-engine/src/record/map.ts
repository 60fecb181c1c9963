import { firstLine } from '../input/sentences';
import { clip } from '../input/text';
import { firstWords } from '../input/words';
import { LoggedChallengeSettings } from '../protocols/challenge/settings';
import {
  answersIn,
  confidenceOf,
  contributions,
  councilSeats,
  isAside,
  lastStage,
  optionLabel,
  pointsMade,
  seatName,
  standingOption,
  statements,
  turnsIn,
} from '../session/queries';
import { noteOf, pointsIn, ratingIn, type Point } from '../session/sections';
import type { Conclusion, Seat, SessionState, Stage } from '../session/state';
import type { Confidence } from '../session/terms';
import { boardOf } from './board';
import { dissentOf, type Dissent } from './dissent';
import { emptyChairs, type EmptyChair } from './empty-chairs';
import { positionsOf } from './positions';

const GIST_WORDS = 4;
const GIST_CHARACTERS = 60;

/** Challenge at a glance. Its strings are plain text, but for those marked as Markdown. */
export interface DeliberationMap {
  question: string;
  /** The option that the conclusion recommends, if it names one. */
  verdict?: string;
  confidence?: string;
  answer: string;
  /** Whether one model wrote every AI seat's take. */
  quick: boolean;
  cards: SeatCard[];
  challenges: ChallengeMade[];
  register: { dissent: Dissent[]; emptyChairs: EmptyChair[] };
  /** None when quick: one model's takes are no split, and nothing was challenged. */
  figures?: Figures;
  /** The stages that were held. The conclusion follows them, under `state.outline.conclusion`. */
  rounds: Round[];
}

export interface SeatCard {
  seatId: string;
  name: string;
  byPerson: boolean;
  /** Why its chair is empty, if it is. */
  empty?: string;
  position?: string;
  /** The position that it gave up. */
  changedFrom?: string;
  confidence?: Confidence;
  /** These three are Markdown. The line is the first sentence of its last round, or its quick take. */
  line?: string;
  conceded: string[];
  holds: string[];
  /** Its answers in the rounds, in order. */
  turnIds: string[];
  /** Its turns when it was questioned, answered or not. */
  asideIds: string[];
}

export interface ChallengeMade {
  /** The point's id. */
  id: string;
  turnId: string;
  from: string;
  to: string;
  byPerson: boolean;
  gist: string;
}

export interface Count {
  people: number;
  ai: number;
}

export interface Figures {
  /** The options that have a backer, the most backed first. */
  split: (Count & { optionId: string; label: string })[];
  challenges: Count;
  /** Points conceded. A change of position that concedes none counts as one. */
  retractions: Count;
  /** Seats in the dissent register. */
  dissents: Count;
}

export interface Round {
  stage: Stage;
  asked: number;
  answered: number;
  /** Only for a grounding check that was made. */
  flags?: number;
}

/** Nothing for another protocol, under `nomap`, or before there is a conclusion for it to follow. */
export function mapOf(state: SessionState): DeliberationMap | undefined {
  const { conclusion, question, settings, stages } = state;
  const { map, depth } = LoggedChallengeSettings.safeParse(settings).data ?? {};
  if (!map || !conclusion) return undefined;

  const isQuick = depth === 'quick';
  const cards = councilSeats(state).map((seat) => cardOf(state, conclusion, seat));
  const challenges = challengesOf(state);
  const dissent = dissentOf(state);
  return {
    question,
    verdict: conclusion.optionId && optionLabel(state, conclusion.optionId),
    confidence: ratingIn(conclusion, 'confidence'),
    answer: conclusion.recommendation,
    quick: pointsIn(conclusion, 'takes').length > 0,
    cards,
    challenges,
    register: { dissent, emptyChairs: emptyChairs(state) },
    figures: isQuick ? undefined : figuresOf(state, cards, challenges, dissent),
    rounds: stages.map((stage) => roundOf(state, stage)),
  };
}

function cardOf(state: SessionState, conclusion: Conclusion, { id, holder }: Seat): SeatCard {
  const answerIn = (stage: string) => answersIn(state, stage).find(({ seatId }) => seatId === id);
  const [response, revision] = [answerIn('respond'), answerIn('revise')];
  const last = revision ?? response;
  const take = pointsIn(conclusion, 'takes').find(({ seatId }) => seatId === id);

  const now = positionsOf(state).find(({ seatId }) => seatId === id);
  const stood = statements(state).findLast(
    (said) => said.seatId === id && (said.position ?? confidenceOf(said)),
  );
  const before = response?.position && standingOption(state, response.position.optionId);
  const texts = (section: string) => pointsIn(revision, section).flatMap(({ text }) => text ?? []);
  const own = contributions(state).filter(({ seatId }) => seatId === id);
  const isLatest = (seq?: number) =>
    state.stages.some((stage) => stage.seq === seq && stage === lastStage(state, stage.name));
  return {
    seatId: id,
    name: seatName(state, id),
    byPerson: holder.kind === 'person',
    empty: emptyChairs(state).find(({ seatId }) => seatId === id)?.cause,
    position: now ? optionLabel(state, now.optionId) : take && unmarked(noteOf(take, 'position')),
    changedFrom: before && before !== now?.optionId ? optionLabel(state, before) : undefined,
    confidence: stood && confidenceOf(stood),
    line: last?.speech ? firstLine(last.speech) : take?.text,
    conceded: texts('concedes'),
    holds: texts('rejects'),
    turnIds: own
      .filter(({ stage, status }) => status === 'answered' && isLatest(stage))
      .map((turn) => turn.id),
    asideIds: own.filter(isAside).map((turn) => turn.id),
  };
}

function challengesOf(state: SessionState): ChallengeMade[] {
  return answersIn(state, 'challenge').flatMap((turn) =>
    pointsMade([turn], 'challenges').map(({ id, by, point }) => ({
      id,
      turnId: turn.id,
      from: by,
      to: point.seatId ?? '',
      byPerson: turn.holder.kind === 'person',
      gist: gistOf(point),
    })),
  );
}

/** Markdown's emphasis and escapes would not survive being cut. The star in "5 * 3" is neither. */
const unmarked = (words = '') => words.replace(/\\([!-/:-@[-`{-~])|(\d\*\d| \* )|[*`]/g, '$1$2');

/** A person is asked for no gist, so theirs is how the challenge begins. */
function gistOf(point: Point): string {
  const whole = unmarked(firstLine(noteOf(point, 'gist') ?? point.text ?? '')).replace(/\.$/, '');
  const start = firstWords(whole, GIST_WORDS);
  return clip(start === whole ? whole : `${start.replace(/[,;:]$/, '')}…`, GIST_CHARACTERS);
}

function figuresOf(
  state: SessionState,
  cards: readonly SeatCard[],
  challenges: readonly ChallengeMade[],
  dissent: readonly Dissent[],
): Figures {
  const split = boardOf(state)
    .filter(({ backers }) => backers.length > 0)
    .sort((a, b) => b.backers.length - a.backers.length)
    .map(({ option, backers }) => ({
      optionId: option.id,
      label: option.label,
      ...count(backers),
    }));
  return {
    split,
    challenges: count(challenges),
    retractions: count(cards, (card) => card.conceded.length || (card.changedFrom ? 1 : 0)),
    dissents: count([...new Map(dissent.map((one) => [one.seatId, one])).values()]),
  };
}

function count<T extends { byPerson: boolean }>(
  items: readonly T[],
  weight: (item: T) => number = () => 1,
): Count {
  const sum = (byPerson: boolean) =>
    items.reduce((total, item) => total + (item.byPerson === byPerson ? weight(item) : 0), 0);
  return { people: sum(true), ai: sum(false) };
}

function roundOf(state: SessionState, stage: Stage): Round {
  const turns = turnsIn(state, stage);
  const answers = turns.filter(({ status }) => status === 'answered');
  const isChecked = stage.role === 'checker' && answers.length > 0;
  return {
    stage,
    asked: turns.length,
    answered: answers.length,
    flags: isChecked ? pointsMade(answers, 'flags').length : undefined,
  };
}
