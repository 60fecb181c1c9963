/** What a browser needs to show a session. None of it runs a protocol. */
export * from './council/attendance';
export * from './council/casting';
export type { Council } from './council/council-file';
export * from './council/export-council';
export * from './council/file-text';
export { Attachment, briefLength } from './council/framing';
export { CapDollars } from './council/meeting';
export * from './council/parse-yaml';
export * from './council/plan';
export { readQuestion } from './council/reading';
export { CHECKLIST_LIMIT } from './council/seat-spec';
export * from './decision/rules';
export * from './decision/voters';
export * from './driver/delta';
export { isAiDirected } from './floor/calling';
export { waitingQuestions } from './floor/questions';
export { whyNoRemarks } from './floor/remarks';
export { expiry, timeLeft } from './floor/timers';
export {
  aiModerator,
  awaitingGoAhead,
  callsInOrder,
  roundsWithOneMore,
  upNext,
} from './floor/turn-order';
export { canRetry } from './floor/turns';
export * from './input/dollars';
export * from './input/limits';
export * from './input/markdown';
export * from './input/problems';
export * from './input/text';
export { readinessOf, type Readiness } from './lobby/checks';
export { isStale, mayFileOpening, openingOf, owesOpening } from './lobby/openings';
export { MIN_SEATS, missingOpenings, sealedOpenings, whyNotStart } from './lobby/starting';
export { countAbsent } from './log/absent-parts';
export * from './log/stored-event';
export { capReached, committedCost } from './models/caps';
export * from './models/family';
export * from './models/model';
export * from './models/tiers';
export * from './offline/conclusion';
export * from './offline/conclusion-words';
export { wantsCouncil } from './protocols/auto/set-up';
export { suggest, type Suggestion } from './protocols/auto/suggest';
export { LENS_IDS, LENSES, PANEL_NAMES } from './protocols/challenge/seats';
export { challengeSetUp } from './protocols/challenge/set-up';
export { LoggedChallengeSettings } from './protocols/challenge/settings';
export { collaborateSetUp, LoggedCollaborateSettings } from './protocols/collaborate/set-up';
export { debateSetUp, LoggedDebateSettings } from './protocols/debate/set-up';
export { directSetUp } from './protocols/direct/set-up';
export { PanelSettings, picksUnder } from './protocols/panel/settings';
export type * from './protocols/set-up';
export * from './protocols/set-ups';
export * from './protocols/trio/domains';
export * from './record/acts';
export * from './record/board';
export * from './record/degraded';
export type * from './record/dissent';
export * from './record/empty-chairs';
export * from './record/positions';
export * from './record/record';
export * from './record/spend';
export * from './record/timeline';
export * from './record/wording';
export { hasJoined, isKnocking } from './seating/door';
export { AWAY_SECONDS, hasGathered, peopleInSeats } from './seating/offices';
export type { Act } from './session/act';
export * from './session/authority';
export type { CommandInput } from './session/commands';
export * from './session/evolve';
export * from './session/queries';
export * from './session/read-event';
export * from './session/state';
export * from './session/terms';
export * from './session/turn';
export { changesViews } from './session/visibility';
