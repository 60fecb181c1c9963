import { createHmac } from 'node:crypto';
import {
  Command,
  formOf,
  isHeldBy,
  openTurns,
  owesOpening,
  seatHeldBy,
  seatName,
  turnInWords,
  type SessionState,
  type Turn,
} from '@council/engine';
import { z } from 'zod';
import { InSession } from '../access/procedures';
import { newId } from '../access/tokens';
import { readInput } from '../server/input';
import { roomsState } from './following';
import { inSession, RETRY_HEADER, type Context } from './procedures';

const Stored = z.object({ seq: z.int().describe('Of the first event that it made.') });

/** The whole room sees a command's id. Keyed, it tells them nothing of a sealed choice. */
function commandIdOf({ bearer, idempotencyKey }: Context, command: Command): string {
  if (!idempotencyKey) return newId();
  return createHmac('sha256', bearer.tokenHash)
    .update(JSON.stringify([idempotencyKey, command]))
    .digest('hex');
}

/** A route that sends one of the engine's commands, with the engine's own fields. */
function sending(type: Command['type'], noun: string, summary: string) {
  const schema = Command.options.find(({ shape }) => shape.type.value === type) ?? z.NEVER;
  const { type: _type, ...fields }: z.ZodRawShape = schema.shape;
  const path = `/sessions/{sessionId}/${noun}` as const;
  return inSession('participate', fields)
    .meta({ openapi: { method: 'POST', path, summary, requestHeaders: RETRY_HEADER } })
    .output(Stored)
    .mutation(({ ctx, input }) => {
      const { sessionId, ...given } = InSession.loose().parse(input);
      const command = readInput(Command, { ...given, type });
      return ctx.app.sessions.command({ sessionId, id: commandIdOf(ctx, command), command });
    });
}

export const takeSeat = sending('seat.take', 'seat', 'Take a seat, in the lobby');
export const fileOpening = sending('opening.file', 'openings', 'File a sealed opening');
export const answerTurn = sending('turn.answer', 'answers', 'Answer a turn');
export const castBallot = sending('ballot.cast', 'ballots', 'Cast a ballot, or change it');

const OpenTurn = z.object({
  id: z.string(),
  task: z.string().describe('What to do, as the room would tell you.'),
  prompt: z.string().nullable().describe('What the moderator asks you to address.'),
  answerSchema: z.record(z.string(), z.unknown()).describe('The JSON Schema of its `answer`.'),
  legend: z
    .record(z.string(), z.string())
    .describe('The seat or the point that each key or choice in the schema stands for.'),
});

function describeTurn(state: SessionState, turn: Turn) {
  const { task, schema, legend } = turnInWords(state, turn, formOf(state, turn));
  return { id: turn.id, task, prompt: turn.prompt ?? null, answerSchema: schema, legend };
}

export const getSeat = inSession('read', {})
  .meta({
    openapi: {
      method: 'GET',
      path: '/sessions/{sessionId}/seat',
      summary: 'See what is asked of the token’s owner',
    },
  })
  .output(
    z.object({
      seat: z.object({ id: z.string(), name: z.string() }).nullable(),
      owesOpening: z.boolean(),
      turns: z.array(OpenTurn).describe('Those that are open, and yours to answer.'),
    }),
  )
  .query(async ({ ctx, input }) => {
    const { personId } = ctx.bearer;
    const state = await roomsState(ctx, input.sessionId);
    const seat = seatHeldBy(state, personId);
    return {
      seat: seat ? { id: seat.id, name: seatName(state, seat.id) } : null,
      owesOpening: seat !== undefined && owesOpening(state, seat),
      turns: openTurns(state)
        .filter((turn) => isHeldBy(turn, personId))
        .map((turn) => describeTurn(state, turn)),
    };
  });
