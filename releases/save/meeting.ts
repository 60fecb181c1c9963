import { isHeldBy, openTurns, owesOpening, seatHeldBy } from '@council/engine';
import { inDays, Program, tokenOf, Visitor } from '../../packages/api/test/harness';
import { answerTo } from './answers';

/** A session that the admin moderates and decides, and in which a colleague has a seat. */
export async function meet({ admin, colleague, workspaceId, server }, council, more = {}) {
  const { sessionId } = await admin.api.sessions.create.mutate({ workspaceId, council, ...more });
  const [room, seated] = [await admin.enter(sessionId), await colleague.enter(sessionId)];
  const program = new Program(server, colleague.apiToken);
  const seatId = (name) => room.state.seats.find((seat) => seat.name === name).id;

  /** Waits for the models, and gives the state that they leave. */
  async function settled() {
    await room.sync();
    await room.prepared();
    return room.state;
  }

  async function start() {
    const seat = seatHeldBy(await settled(), colleague.id);
    if (seat && owesOpening(room.state, seat)) {
      const changeMyMind = 'A month of sales figures would.';
      const answer = { speech: 'We are short of hands as it is.', position: 'B', changeMyMind };
      await seated.command('opening.file', { answer: { ...answer, confidence: 'high' } });
    }
    await room.command('session.start');
    while ((await settled()).phase === 'openings') {
      await room.command('openings.reveal').catch(() => room.command('discussion.open'));
    }
  }

  /** The colleague answers whatever is asked, until there is a conclusion. */
  async function deliberate() {
    while ((await settled()).phase !== 'motion') {
      const { state } = room;
      if (state.pause) await room.command('floor.resume');
      else if (openTurns(state).some((turn) => isHeldBy(turn, colleague.id))) {
        const [turn] = (await program.get(`/sessions/${sessionId}/seat`)).turns;
        await seated.command('turn.answer', {
          turnId: turn.id,
          answer: answerTo(turn.answerSchema),
        });
      } else throw new Error(`Nobody is asked anything, and the session is ${state.phase}.`);
    }
  }

  async function vote(motion, choice, reason) {
    await room.command('vote.open', { motion });
    const { number } = (await settled()).vote;
    await seated.command('ballot.cast', { vote: number, choice, reason });
    await room.command('vote.close', { vote: number });
  }

  const sign = (expectedResult) =>
    room.command('decision.sign', {
      expectedResult,
      confidencePercent: 70,
      reviewDate: inDays(90),
      reason: 'Waiting costs more than being wrong.',
      actions: [{ text: 'Draw up the rota.', ownerId: colleague.id, due: inDays(14) }],
    });

  async function guest(name, how) {
    const { guestLink } = await admin.api.sessions.access.query({ sessionId });
    const visitor = await new Visitor(server).signInAsGuest(tokenOf(guestLink), name, how);
    return Object.assign(visitor, { id: (await visitor.me()).id });
  }
  return { sessionId, room, seated, seatId, settled, start, deliberate, vote, sign, guest };
}
