import {
  councilSeats,
  isStale,
  missingOpenings,
  openingOf,
  readinessOf,
  sealedOpenings,
  seatNames,
  whyUnanswered,
  type SessionState,
} from '@council/engine/view';

/** What the moderator should know before starting, a sentence each. */
export function startWarnings(state: SessionState): string[] {
  const naming = (seatIds: string[], say: (names: string) => string) =>
    seatIds.length > 0 ? [say(seatNames(state, seatIds))] : [];

  const untaken = state.seats.filter(({ holder }) => holder.kind === 'vacant').map(({ id }) => id);
  const failedChecks = readinessOf(state).flatMap(({ model, check }) =>
    check?.status === 'failed' || check?.status === 'timed-out'
      ? [`${model} failed its check: ${whyUnanswered(check)}.`]
      : [],
  );
  const others = [
    ...failedChecks,
    ...naming(untaken, (names) => `Nobody has taken ${names}. You can seat someone later.`),
  ];
  if (!state.meeting.openings) return others;

  const stale = sealedOpenings(state, 'people')
    .filter((opening) => isStale(state, opening))
    .map(({ seatId }) => seatId);
  const unready = councilSeats(state)
    .filter((seat) => seat.holder.kind === 'model' && openingOf(state, seat)?.status !== 'answered')
    .map(({ id }) => id);
  return [
    ...naming(
      missingOpenings(state, 'people'),
      (names) => `There is no opening from ${names}. One filed after the start is marked late.`,
    ),
    ...naming(stale, (names) => `${names} filed before the question or its brief was last edited.`),
    ...naming(unready, (names) => `No AI opening is ready from ${names}.`),
    ...others,
  ];
}
