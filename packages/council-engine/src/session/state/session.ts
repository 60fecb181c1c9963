import type { Attachment } from '../../council/framing';
import type { Act } from '../act';
import type { Rules } from '../rules-state';
import type {
  Computation,
  DecisionRule,
  Detail,
  FloorSettings,
  MeetingSettings,
  Outline,
  Pause,
  TerminationReason,
} from '../terms';
import type { Remark, Turn } from '../turn';
import type { Conclusion, Decision, Ending, Vote } from './decision';
import type { CalledSeat, Context, FormerOption, Option, Question, Stage } from './floor';
import type { Action, OutcomeReview, Redaction } from './follow-up';
import type { FormerSeat, Knock, Person, Seat } from './people';
import type { Phase } from './phase';

export interface SessionState {
  id: string;
  seq: number;
  openedAt: string;
  startedAt?: string;
  phase: Phase;

  question: string;
  brief: string;
  attachments: readonly Attachment[];
  criteria: readonly string[];
  options: readonly Option[];
  formerOptions: readonly FormerOption[];
  /** The seq of the last edit to any of the above in the lobby, or 0. Earlier openings are stale. */
  framedAt: number;

  councilName?: string;
  protocol: string;
  protocolVersion: number;
  settings: FloorSettings;
  /** Absent where the seats simply speak in rounds. */
  outline?: Outline;
  detail?: Detail;
  meeting: MeetingSettings;
  /** In millionths of a dollar. */
  costCap?: number;
  rule: DecisionRule;
  quorum?: number;
  aiBallotsCount: boolean;

  /** Absent in an unattended session. */
  moderatorId?: string;
  deciderId?: string;
  /** Everyone who has had a part in it. Those who only observe are not listed. */
  people: readonly Person[];
  knocks: readonly Knock[];
  /** The people whom the moderator has put out of the room. */
  removed: readonly string[];
  /** In speaking order. */
  seats: readonly Seat[];
  formerSeats: readonly FormerSeat[];

  /** Only where rule seats sit. */
  rules?: Rules;

  stages: readonly Stage[];
  stagesEnded: boolean;
  context?: Context;
  computations: readonly (Computation & { seq: number })[];
  /** The seats, in the order in which they go by "Seat A", "Seat B" and so on. */
  aliases: readonly string[];

  turns: readonly Turn[];
  remarks: readonly Remark[];
  questions: readonly Question[];
  acts: readonly Act[];
  /** Seats, in the order in which their hands went up. */
  hands: readonly string[];
  called: readonly CalledSeat[];
  /** Seats whose next turn the moderator has skipped ahead of time. */
  skipping: readonly string[];
  /** The AI seat that has been given the go-ahead. */
  cleared?: string;
  floorClosed: boolean;
  pause?: Pause;
  /** These two are in milliseconds by the server's clock. */
  pausedAt?: number;
  endsAt?: number;
  /** The seq at which the moderator last went on past a met condition or an ending, or 0. */
  wentOnAt: number;
  roundsCompleted: number;

  termination?: TerminationReason;
  conclusion?: Conclusion;
  vote?: Vote;
  actions: readonly Action[];
  decision?: Decision;
  ending?: Ending;

  /** Oldest first. The last one stands, and corrects the others. */
  reviews: readonly OutcomeReview[];
  tags: readonly string[];
  /** The session that this one reconvenes. */
  supersedes?: string;
  sample?: true;
  /** The sessions that reconvened this one. */
  successors: readonly { sessionId: string; at: string }[];
  redactions: readonly Redaction[];
}
