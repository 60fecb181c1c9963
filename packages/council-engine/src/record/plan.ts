import { z } from 'zod';
import { answersIn, lastStage, seatName, turnOf } from '../session/queries';
import { noteOf, pointsIn, type Section, type Sectioned } from '../session/sections';
import { MISSING, type SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { chosenIn, PLAN_STAGES, planVotes, type PlanVote } from './plan-vote';
import { NO_ADVICE } from './wording';

export interface Step {
  title: string;
  /** In Markdown. */
  description: string;
  role: string;
  /** Indexes into the plan's steps. People read them as numbers from 1. */
  dependsOn: number[];
}

export interface WorkPlan {
  summary: string;
  steps: Step[];
}

/** The role of the fallback's steps, since code cannot know who should do a thing. */
export const NO_ROLE = 'Unassigned';

export const STEP_LABELS = { description: 'Description', role: 'Role', dependsOn: 'Depends on' };

export const stepsIn = (answer: Sectioned | undefined): Step[] =>
  pointsIn(answer, 'steps').map((point) => ({
    title: point.text ?? MISSING,
    description: noteOf(point, 'description') ?? '',
    role: noteOf(point, 'role') ?? '',
    dependsOn: (noteOf(point, 'dependsOn')?.split(', ') ?? []).map((number) => Number(number) - 1),
  }));

export const workPlanIn = (turn: Turn): WorkPlan => ({
  summary: turn.speech ?? MISSING,
  steps: stepsIn(turn),
});

/** "1, 3". */
export const stepNumbers = (indexes: readonly number[]): string =>
  indexes.map((index) => index + 1).join(', ');

/** As a sheet would have stored them. */
export function stepsSection(steps: readonly Step[]): Section {
  const points = steps.map(({ title, dependsOn, ...step }) => {
    const written = new Map(Object.entries({ ...step, dependsOn: stepNumbers(dependsOn) }));
    const notes = Object.entries(STEP_LABELS).map(([name, label]) => {
      return { name, label, text: written.get(name) ?? '' };
    });
    return { text: title, notes: notes.filter(({ text }) => text) };
  });
  return { name: 'steps', title: 'Steps', points };
}

export interface Critique {
  turn: Turn;
  scores: { name: string; label: string; score: number }[];
  total: number;
}

export const TOP_MARK = 5;
export const TOP_SCORE = 25;

export function critiqueIn(turn: Turn): Critique | undefined {
  const marks = pointsIn(turn, 'scores')[0]?.notes;
  const scores = marks?.map(({ text, ...axis }) => ({ ...axis, score: Number(text) }));
  return scores && { turn, scores, total: scores.reduce((sum, { score }) => sum + score, 0) };
}

export interface PlanRecord {
  vote: PlanVote;
  /** The winning entry. There is none where the fallback stands in. */
  entry?: Turn;
  /** Of the entry or the fallback, and never of the revision. */
  critique?: Critique;
  revision?: Turn;
}

/** What Plan has come to so far. */
export function planOnRecord(state: SessionState): PlanRecord | undefined {
  const vote = planVotes(state).at(-1);
  if (!vote) return undefined;
  const chosen = chosenIn(vote);
  const [critique] = answersIn(state, PLAN_STAGES.critique.name);
  const [revision] = answersIn(state, PLAN_STAGES.revision.name);
  return {
    vote,
    entry: chosen && turnOf(state, chosen.turnId),
    critique: critique && critiqueIn(critique),
    revision,
  };
}

const Logged = z.object({ reviseThreshold: z.int() });

/** What the score is of, and what came of it, in plain sentences. */
export function describeScore(
  state: SessionState,
  { entry, critique, revision }: PlanRecord,
): string {
  if (!critique) {
    const wasAsked = lastStage(state, PLAN_STAGES.critique.name) !== undefined;
    return `It was not scored${wasAsked ? ': no critic answered' : ''}.`;
  }
  const { seatId } = critique.turn;
  const what = seatId === entry?.seatId ? 'its own plan' : 'it';
  const scored = `${seatName(state, seatId)} scored ${what} ${critique.total} of ${TOP_SCORE}`;
  const { reviseThreshold } = Logged.parse(state.settings);
  if (critique.total >= reviseThreshold) return `${scored}.`;

  const low = `${scored}, below the threshold of ${reviseThreshold}`;
  if (!entry) return `${low}. The fallback is never revised.`;
  return revision
    ? `${low}, so it was revised once. The revised plan has not been scored.`
    : `${low}, and no revision was written.`;
}

/** Whose words the plan is in. Code only chose it, unless it is the fallback. */
export function describeAuthor(
  state: SessionState,
  { entry, revision = entry }: PlanRecord,
): string {
  if (!revision) return 'Arranged by code, with no model.';
  const advice = revision.holder.kind === 'model' ? ` ${NO_ADVICE}` : '';
  return `Written by ${seatName(state, revision.seatId)}, and chosen by code.${advice}`;
}
