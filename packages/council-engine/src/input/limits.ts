/** Texts are limited in characters, the rest in items unless named otherwise. */
export const LIMITS = {
  question: 2_000,
  /** The typed brief and the text of its attachments, together. */
  brief: 200_000,
  turn: 20_000,
  /** A motion, a ballot's reason, a charter, an action, a remark, or a moderator's prompt. */
  passage: 4_000,
  /** What Challenge's seats are told of the brief. */
  contextWords: 400,
  name: 80,
  option: 200,
  options: 26,
  criteria: 10,
  attachments: 10,
  attachmentBytes: 10_000_000,
  fileName: 255,
  seats: 20,
  rounds: 100,
  actions: 30,
  /** No more than there may be actions, since each step can become one. */
  steps: 30,
  tags: 10,
  tag: 40,
  /** Of a name that is being erased. */
  spellings: 10,
  peopleInRoom: 500,
  /** Newcomers at the door, and questions waiting for the moderator. */
  waiting: 50,
  meetingMinutes: 480,
  turnSeconds: 3_600,
  capDollars: 100_000,
  /** Of any file, request or reply. The largest rule set has some 40,000 values. */
  shape: { depth: 32, items: 1_000, values: 50_000, fieldName: 500 },
  /** Named in one refusal. */
  problems: 200,
} as const;

/** Past `crowded`, a session is long and dear, and people stop reading. */
export const SEAT_ADVICE = { fewest: 3, most: 7, crowded: 10 } as const;
