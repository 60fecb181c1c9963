/** Texts are limited in characters, the rest in items. */
export const LIMITS = {
  question: 2_000,
  brief: 200_000,
  turn: 20_000,
  /** A motion, a ballot's reason, a charter, an action, or a moderator's prompt. */
  passage: 4_000,
  name: 80,
  option: 200,
  options: 26,
  seats: 20,
  rounds: 100,
  actions: 30,
  peopleInRoom: 500,
} as const;
