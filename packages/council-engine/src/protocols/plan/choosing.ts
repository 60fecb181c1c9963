import { providerOf } from '../../record/degraded';
import { emptyChairs } from '../../record/empty-chairs';
import { workPlanIn } from '../../record/plan';
import {
  asComputation,
  chosenIn,
  PLAN_STAGES,
  planVotes,
  type PlanEntry,
  type PlanVote,
} from '../../record/plan-vote';
import { answersIn, lastStage, roster, seatsOnRecord, turnOf } from '../../session/queries';
import type { Seat, SessionState } from '../../session/state';
import type { Computation } from '../../session/terms';
import type { Turn } from '../../session/turn';
import { LoggedPlanSettings } from './settings';
import { inHundredths, mean, profileOf, similarity } from './similarity';

const { draft, secondRound } = PLAN_STAGES;

/** Each plan's similarity to each, and its mean similarity to the rest. */
function compare<T extends { turn: Turn }>(items: readonly T[]) {
  const plans = items.map((item) => ({ item, plan: profileOf(workPlanIn(item.turn)) }));
  return plans.map(({ item, plan }, index) => {
    const similarities = plans.map((other) => similarity(plan, other.plan));
    const others = similarities.toSpliced(index, 1);
    return { ...item, similarities, likeness: others.length > 0 ? mean(others) : 0 };
  });
}

/** All that share the highest figure, in their order. A sum's rounding error does not part them. */
function highest<T>(items: readonly T[], figureOf: (item: T) => number): T[] {
  const top = Math.max(...items.map(figureOf));
  return items.filter((item) => top - figureOf(item) < 1e-9);
}

/** A seat's most typical draft, or what it wrote in the second round. */
function entriesOf(state: SessionState) {
  return seatsOnRecord(state).flatMap(({ id: seatId }) => {
    const own = (stage: string) => answersIn(state, stage).filter((turn) => turn.seatId === seatId);
    const drafts = compare(own(draft.name).map((turn) => ({ turn })));
    const [typical] = highest(drafts, ({ likeness }) => likeness);
    if (!typical) return [];
    // One who was asked for one plan stands wholly behind it. One left of several shows no agreement.
    const consistency = typical.turn.nth
      ? inHundredths(mean(drafts.map((one) => one.likeness)))
      : 1;
    const [turn = typical.turn] = own(secondRound.name);
    return { seatId, turn, drafts: drafts.map((one) => one.turn.id), consistency };
  });
}

const roundOf = (state: SessionState) => (lastStage(state, secondRound.name) ? 2 : 1);

export function choose(state: SessionState): PlanVote {
  const settings = LoggedPlanSettings.parse(state.settings);
  const { mode, similarityThreshold: threshold } = settings;
  const quorum = mode === 'strict-quorum' ? settings.minProviders : 1;
  const compared = compare(entriesOf(state));
  const isContested = compared.length > 1;

  const leaders = compared.length < quorum ? [] : highest(compared, ({ likeness }) => likeness);
  const [winner, level] = highest(leaders, ({ consistency }) => consistency);
  const dissenters = compared.filter((_, index) => (winner?.similarities[index] ?? 1) < threshold);
  const agreesWithNone = ({ similarities }: Pick<PlanEntry, 'similarities'>) =>
    similarities.filter((one) => one >= threshold).length === 1;
  const ids = (entries: typeof compared) => entries.map(({ seatId }) => seatId);

  return {
    mode,
    round: roundOf(state),
    quorum,
    threshold,
    entries: compared.map(({ turn, likeness, ...entry }) => {
      return { ...entry, turnId: turn.id, mean: isContested ? inHundredths(likeness) : null };
    }),
    mean: isContested ? inHundredths(mean(compared.map(({ likeness }) => likeness))) : null,
    winner: winner?.seatId ?? null,
    tie: leaders.length > 1 ? { among: ids(leaders), by: level ? 'order' : 'consistency' } : null,
    dissenters: ids(dissenters),
    // Of two, neither is the odd one out.
    outliers: compared.length > 2 ? ids(dissenters.filter(agreesWithNone)) : [],
  };
}

/** Drafting that the moderator or a cap cut short still ends in a vote. */
export const unrecordedVote = (state: SessionState): Computation[] =>
  planVotes(state).length < roundOf(state) ? [asComputation(choose(state))] : [];

/**
 * Who may score the plan, in the order in which they are asked: models of other providers, then those
 * of its own, its author last, and then people. Nobody asks a person to score their own, or the fallback.
 */
export function criticsOf(state: SessionState, vote: PlanVote): string[] {
  const entry = chosenIn(vote);
  const provider = entry && providerOf(turnOf(state, entry.turnId));
  const empty = new Set(emptyChairs(state).map(({ seatId }) => seatId));
  const mayScore = ({ id, holder: { kind } }: Seat) =>
    kind === 'model' || (kind === 'person' && entry && id !== entry.seatId);
  function place(seat: Seat): number {
    if (seat.holder.kind === 'person') return 3;
    return seat.id === entry?.seatId ? 2 : Number(providerOf(seat) === provider);
  }
  return roster(state)
    .filter((seat) => mayScore(seat) && !empty.has(seat.id))
    .sort((a, b) => place(a) - place(b))
    .map(({ id }) => id);
}
