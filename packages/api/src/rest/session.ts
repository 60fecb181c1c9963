import { SessionFilter } from '@council/db';
import {
  ActionStatus,
  ConclusionSource,
  DecisionRule,
  latestReview,
  personName,
  PHASES,
  recordOf,
  ReviewOutcome,
  seatName,
  SeatRole,
  TerminationReason,
  VoteResult,
  type SessionState,
} from '@council/engine';
import { z } from 'zod';
import type { Site } from '../access/site';

export const Phase = z.enum(PHASES);
export const Status = SessionFilter.shape.status.unwrap();

export const urlOf = (site: Site, sessionId: string) => site.link(`/s/${sessionId}`);

export const Session = z.object({
  id: z.string(),
  url: z.url(),
  question: z.string(),
  council: z.string().nullable(),
  protocol: z.string(),
  openedAt: z.iso.datetime(),
  seq: z.int().describe('Of the last event that this takes in.'),
  phase: Phase,
  status: Status,
  statement: z.string().describe('What came of the session, in one sentence.'),
  emptyChairs: z
    .array(z.object({ seatId: z.string(), name: z.string(), cause: z.string() }))
    .describe('Seats that failed or were absent.'),
  gaps: z.array(z.string()).describe('What to know before trusting the conclusion.'),
  options: z.array(z.object({ id: z.string(), label: z.string() })),
  seats: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      role: SeatRole,
      heldBy: z.enum(['person', 'model', 'offline', 'vacant']),
      model: z.string().nullable(),
    }),
  ),
  terminationReason: TerminationReason.nullable(),
  conclusion: z
    .object({
      recommendation: z.string(),
      reasoning: z.string(),
      optionId: z.string().nullable(),
      source: ConclusionSource,
    })
    .nullable()
    .describe('A recommendation. It is no decision until a person signs.'),
  dissent: z.array(
    z.object({
      seatId: z.string(),
      name: z.string(),
      byPerson: z.boolean(),
      stance: z.string(),
      words: z.string(),
    }),
  ),
  vote: z
    .object({
      number: z.int().describe('A ballot names it. Rewording the motion starts the next.'),
      motion: z.string(),
      rule: DecisionRule,
      result: VoteResult.nullable().describe('Null until the vote closes.'),
    })
    .nullable(),
  decision: z
    .object({
      signedBy: z.string(),
      signedAt: z.iso.datetime(),
      expectedResult: z.string(),
      confidencePercent: z.int(),
      reviewDate: z.iso.date(),
      actions: z.array(
        z.object({ text: z.string(), owner: z.string(), due: z.iso.date(), status: ActionStatus }),
      ),
      outcome: ReviewOutcome.nullable().describe('What its latest review found.'),
    })
    .nullable(),
  reconvenedAs: z.array(z.string()).describe('The ids of later sessions that took it up again.'),
});

/** `state` must be the fold of what the whole room may see. */
export function describeSession(state: SessionState, site: Site): z.input<typeof Session> {
  const { id, question, protocol, openedAt, seq, phase, conclusion, vote, rule } = state;
  const { status, emptyChairs, gaps, dissent } = recordOf(state);
  return {
    id,
    url: urlOf(site, id),
    question,
    council: state.councilName ?? null,
    protocol,
    openedAt,
    seq,
    phase,
    status: status.kind,
    statement: status.statement,
    emptyChairs,
    gaps,
    options: [...state.options],
    seats: state.seats.map(({ id: seatId, role, holder }) => ({
      id: seatId,
      name: seatName(state, seatId),
      role,
      heldBy: holder.kind,
      model: holder.kind === 'model' ? holder.model : null,
    })),
    terminationReason: state.termination ?? null,
    conclusion: conclusion ? { ...conclusion, optionId: conclusion.optionId ?? null } : null,
    dissent,
    vote: vote ? { ...vote, rule, result: vote.result ?? null } : null,
    decision: describeDecision(state),
    reconvenedAs: state.successors.map(({ sessionId }) => sessionId),
  };
}

function describeDecision(state: SessionState) {
  const { decision, ending, actions } = state;
  if (!decision || !ending) return null;
  return {
    ...decision,
    signedBy: personName(state, ending.by),
    signedAt: ending.at,
    actions: actions.map((action) => ({ ...action, owner: personName(state, action.ownerId) })),
    outcome: latestReview(state)?.outcome ?? null,
  };
}
