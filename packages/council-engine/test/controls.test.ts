import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import {
  Command,
  createMemoryLog,
  findTurn,
  fold,
  openStage,
  openTurns,
  Refusal,
  seatHeldBy,
  writeEvent,
} from '../src';
import { decide } from '../src/session/decide';
import { EVERY_PROTOCOL, FILLING_MODELS, toTheMotion } from './every-protocol';
import { given, NOW, person, Room, signer } from './room';

/** What a session can be waiting for. The first five are its discussion. */
const DISCUSSION = ['speech', 'sealed', 'peers', 'officer', 'rules'];
const STAGES = DISCUSSION.slice(1);
const ASKING = [...DISCUSSION, 'conclusion', 'ballots'];
const ALWAYS = [...ASKING, 'motion'];
const but = (kinds, ...left) => kinds.filter((kind) => !left.includes(kind));

function kindOf(state) {
  const stage = openStage(state);
  if (stage?.role === 'seat') return stage.sealed ? 'sealed' : 'peers';
  if (stage) return stage.role === 'rules' ? 'rules' : 'officer';
  return (
    { deliberating: 'speech', concluding: 'conclusion', voting: 'ballots' }[state.phase] ??
    state.phase
  );
}

const SPARE = 'openai/spare';
const laterTurns = (state, { turn }) =>
  state.turns.filter(
    ({ seatId, form, seq }) => seatId === turn.seatId && form === turn.form && seq > turn.seq,
  );
const acted = (type) => (state) => state.acts.some((act) => act.type === type);
const stop = ({ turn }) => ['turn.stop', { turnId: turn?.id }];
/** Otherwise a phase closes on its last turn, and nothing is left to retry. */
const hold = ({ state }) => (state.phase === 'deliberating' ? [['floor.pause']] : []);

/**
 * By control: where it is taken, its commands, and what it leaves on the record. `turn` is a model's
 * that is open, and `ana` is a person's seat.
 */
const CONTROLS = {
  pause: [DISCUSSION, () => [['floor.pause']], acted('floor.paused')],
  interject: [
    ALWAYS,
    () => [['floor.interject', { speech: 'Briefly.' }]],
    acted('floor.interjected'),
  ],
  'call on': [
    [...DISCUSSION, 'motion'],
    ({ ana }) => [['floor.call', { seatId: ana, prompt: 'And you?' }]],
    ({ turns }) =>
      turns.some(({ prompt, status }) => prompt === 'And you?' && status === 'answered'),
  ],
  skip: [
    ASKING,
    ({ turn }) => [['turn.skip', { turnId: turn?.id }]],
    (state, { turn }) => findTurn(state, turn.id).status === 'skipped',
  ],
  stop: [
    ASKING,
    (at) => [stop(at)],
    (state, { turn }) => findTurn(state, turn.id).status === 'stopped',
  ],
  retry: [
    ASKING,
    (at) => [...hold(at), stop(at), ['turn.retry', { turnId: at.turn?.id }]],
    (state, at) =>
      laterTurns(state, at).some(({ retry, status }) => retry && status === 'answered'),
  ],
  'stand in': [
    ['officer'],
    (at) => [...hold(at), stop(at), ['turn.stand-in', { turnId: at.turn?.id }]],
    (state, at) =>
      laterTurns(state, at).some(
        ({ holder, status }) => holder.personId === 'moderator' && status === 'answered',
      ),
  ],
  replace: [
    but(ASKING, 'ballots'),
    ({ turn }) => [['seat.replace', { seatId: turn?.seatId, model: SPARE }]],
    (state, at) =>
      laterTurns(state, at).some(
        ({ holder, status }) => holder.model === SPARE && status === 'answered',
      ),
  ],
  mute: [
    ALWAYS,
    ({ ana }) => [['seat.mute', { seatId: ana, muted: true }]],
    (state, { ana, state: before }) =>
      !state.turns.some(({ seatId, seq }) => seatId === ana && seq > before.seq),
  ],
  'add time': [
    ASKING,
    ({ turn }) => [['timer.extend', { turnIds: [turn?.id], seconds: 60 }]],
    (state, { turn }) => findTurn(state, turn.id).extraSeconds === 60,
  ],
  'close the phase': [
    STAGES,
    ({ state }) => [['stage.close', { stage: openStage(state)?.seq ?? 0 }]],
    (state, { turn }) => findTurn(state, turn.id).status === 'stopped',
  ],
  conclude: [
    DISCUSSION,
    () => [['floor.conclude']],
    ({ termination }) => termination === 'ModeratorDecision',
  ],
  'add a round': [
    but(ALWAYS, 'ballots'),
    () => [['round.add']],
    ({ turns }, { ana, state }) =>
      turns.some(
        ({ seatId, form, round }) =>
          seatId === ana && form === 'speech' && round > state.roundsCompleted,
      ),
  ],
  'close early': [
    ALWAYS,
    () => [['session.close']],
    ({ ending }) => ending.kind === 'closed-early',
  ],
  'raise a hand': [
    [...DISCUSSION, 'motion'],
    ({ ana }) => [['hand.set', { seatId: ana, raised: true }, 'ana']],
    (_, { ana }, first) => first.hands.includes(ana),
  ],
  remark: [
    but(ALWAYS, 'sealed', 'ballots'),
    () => [['remark.make', { speech: 'A thought.' }, 'ana']],
    ({ remarks }) => remarks.length === 1,
  ],
};

/** These go on from the answers that are in, so before the first they are refused, unless code concludes. */
const needsAnAnswer = (control, { kind, state }) =>
  !state.turns.some(({ role, status }) => role === 'seat' && status === 'answered') &&
  (control === 'conclude'
    ? !['plan', 'review'].includes(state.protocol)
    : control === 'close the phase' && kind === 'sealed');

/** The log as it stood when a model was first asked for each form, and at the motion. */
async function momentsOf(council) {
  const room = await toTheMotion(await given(council, { ports: FILLING_MODELS }));
  await room.openVote();
  const moments = new Map();
  const events = [];
  for (const commit of room.broadcasts) {
    events.push(...commit);
    const state = fold(room.id, events);
    const turn = openTurns(state).find(({ holder }) => holder.kind === 'model');
    const name = state.phase === 'motion' ? 'motion' : state.phase !== 'lobby' && turn?.form;
    if (!name || moments.has(name)) continue;
    const ana = seatHeldBy(state, 'ana').id;
    moments.set(name, { name, kind: kindOf(state), state, turn, ana, events: [...events] });
  }
  return [...moments.values()];
}

async function roomAt({ state, events }) {
  const log = createMemoryLog();
  const head = signer.sign({ stream: state.id, length: state.seq, hash: events.at(-1).hash });
  await log.append({ events, head, state });
  return new Room({ log, ports: FILLING_MODELS });
}

/** Whether the engine takes these commands one after another. */
function takes(commands, { state, events }) {
  const log = [...events];
  try {
    for (const [type, fields, who = 'moderator'] of commands) {
      const { data: command } = Command.safeParse({ type, ...fields });
      if (!command) return false;
      const occasion = { actor: person(who), attendees: [], now: new Date(NOW) };
      for (const draft of decide(state, command, occasion))
        log.push(writeEvent(log.at(-1), draft, { at: NOW, by: who, randomBytes }));
      state = fold(state.id, log);
    }
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

describe.each(EVERY_PROTOCOL.filter(({ seats }) => seats))('$protocol', (council) => {
  const cases = async () =>
    (await momentsOf(council)).flatMap((at) =>
      Object.entries(CONTROLS).map(([control, [kinds, commandsAt, tookEffect]]) => ({
        name: `${control}, at ${at.name}`,
        isDue: kinds.includes(at.kind) && !needsAnAnswer(control, at),
        commands: commandsAt(at),
        at,
        tookEffect,
      })),
    );

  test('takes each control where it makes sense, and nowhere else', async () => {
    const all = await cases();
    const namesOf = (which) => all.filter(which).map(({ name }) => name);
    expect(namesOf(({ commands, at }) => takes(commands, at))).toEqual(
      namesOf(({ isDue }) => isDue),
    );
  });

  test('does what each control says, and still comes to a motion @thorough', async () => {
    const failed = [];
    for (const { name, commands, at, tookEffect } of (await cases()).filter(({ isDue }) => isDue)) {
      const room = await roomAt(at);
      for (const [type, fields, who = 'moderator'] of commands) await room.send(who, type, fields);
      const { state: first } = room;
      await toTheMotion(await room.settle());
      for (const { id: turnId, holder } of openTurns(room.state))
        await room.when(holder.personId, 'turn.answer', { turnId, answer: { speech: 'Yes.' } });
      if (!tookEffect(room.state, at, first)) failed.push(name);
      await room.stop();
    }
    expect(failed).toEqual([]);
  }, 180_000);
});
