import { planOnRecord, stepsIn } from '../record/plan';
import { seatName } from '../session/queries';
import type { SessionState } from '../session/state';

/** For the transcript, whose field names are a public contract. Steps go by their numbers, from 1. */
export function planInTranscript(state: SessionState) {
  const record = planOnRecord(state);
  if (!record || !state.conclusion) return undefined;
  const { vote, entry, critique, revision } = record;
  const name = (seatId: string) => seatName(state, seatId);
  const scored = critique && {
    critic: name(critique.turn.seatId),
    total: critique.total,
    ...Object.fromEntries(
      critique.scores.map(({ label, score }) => [label.toLowerCase().replace(' ', '_'), score]),
    ),
  };
  return {
    summary: state.conclusion.recommendation,
    steps: stepsIn(state.conclusion).map(({ dependsOn, ...step }, index) => {
      return { number: index + 1, ...step, depends_on: dependsOn.map((at) => at + 1) };
    }),
    fallback: !entry,
    mode: vote.mode,
    winner: vote.winner && name(vote.winner),
    mean_similarity: vote.mean,
    second_round: vote.round > 1,
    dissenters: vote.dissenters.map(name),
    outliers: vote.outliers.map(name),
    revised: revision !== undefined,
    scores: (!revision && scored) || null,
    ...(revision && { scores_before_revision: scored }),
  };
}
