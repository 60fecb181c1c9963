import {
  councilSeats,
  isStale,
  missingOpenings,
  openingOf,
  readinessOf,
  sealedOpenings,
  seatName,
  seatNames,
  whyUnanswered,
  type SeatRole,
  type SessionState,
} from '@council/engine/view';

/** What the moderator should know before starting, a sentence each. */
export function startWarnings(state: SessionState): string[] {
  const naming = (seatIds: string[], say: (names: string) => string) =>
    seatIds.length > 0 ? [say(seatNames(state, seatIds))] : [];

  const untaken = (role: SeatRole) =>
    state.seats
      .filter((seat) => seat.role === role && seat.holder.kind === 'vacant')
      .map(({ id }) => id);
  const failedChecks = readinessOf(state).flatMap(({ model, check }) =>
    check?.status === 'failed' || check?.status === 'timed-out'
      ? [`${model} failed its check: ${whyUnanswered(check)}.`]
      : [],
  );
  const others = [
    ...failedChecks,
    ...naming(untaken('seat'), (names) => `Nobody has taken ${names}. You can seat someone later.`),
    ...naming(
      untaken('chair'),
      () => 'Nobody has taken the chair. Until someone does, you stand in.',
    ),
    ...naming(
      untaken('checker'),
      () => 'Nobody has taken the checker’s seat. Until someone does, claims are not checked.',
    ),
  ];
  if (!state.meeting.openings) return others;

  const stale = sealedOpenings(state, 'people')
    .filter((opening) => isStale(state, opening))
    .map(({ seatId }) => seatId);
  const ofModels = councilSeats(state)
    .filter(({ holder }) => holder.kind === 'model')
    .map((seat) => ({ seatId: seat.id, opening: openingOf(state, seat) }));
  const unready = ofModels
    .filter(({ opening }) => !opening || opening.status === 'open')
    .map(({ seatId }) => seatId);
  const failed = ofModels.flatMap(({ seatId, opening }) => {
    const why = opening && whyUnanswered(opening);
    return why
      ? `${seatName(state, seatId)} has no opening: ${why}. You can retry it in the list of seats.`
      : [];
  });
  return [
    ...naming(
      missingOpenings(state, 'people'),
      (names) => `There is no opening from ${names}. One filed after the start is marked late.`,
    ),
    ...naming(stale, (names) => `${names} filed before the question or its brief was last edited.`),
    ...naming(unready, (names) => `No AI opening is ready from ${names}.`),
    ...failed,
    ...others,
  ];
}
