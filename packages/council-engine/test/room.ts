import { randomBytes, randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { assert, onTestFinished } from 'vitest';
import {
  Command,
  CouncilFile,
  createInProcessJobs,
  createMemoryLog,
  createSigner,
  Driver,
  exportLog,
  floorTurn,
  fold,
  isInDiscussion,
  openSession,
  openTurns,
  parseOrRefuse,
  recordOf,
  seatName,
} from '../src';
import { writeEvent } from '../src/session/write-event';

export const signer = createSigner(new Uint8Array(32).fill(7));
export const NOW = '2031-03-14T09:00:00.000Z';
export const SIGNATURE = {
  expectedResult: 'Churn stays under 3%.',
  confidencePercent: 70,
  reviewDate: '2031-09-01',
};

/** Seats for people. Each is taken by a person whose id is its name in lower case. */
export const people = (...names) => names.map((name) => ({ name, person: true }));
export const person = (id) => ({ id, name: `The ${id}`, guest: false });

/** A session, opened and started, moderated by `moderator` and decided by `decider`. */
export async function given(council = {}, { attended = true, start = true, ...options } = {}) {
  const room = new Room(options);
  const file = parseOrRefuse(CouncilFile, {
    question: 'Do we launch usage pricing in March?',
    options: ['Launch', 'Wait'],
    seats: people('Finance', 'Legal', 'Sales'),
    ...council,
    settings: { ...(!council.protocol && { maxRounds: 2 }), ...council.settings },
    meeting: { openings: false, ...council.meeting },
  });
  await room.driver.open(
    room.id,
    openSession({
      council: file,
      defaultModels: options.defaultModels ?? [],
      ruleSets: options.ruleSets,
      people: attended ? { moderator: person('moderator'), decider: person('decider') } : undefined,
    }),
  );
  if (!attended) return room.settle();
  await room.settle();
  for (const { id, name, holder, role } of room.state.seats) {
    if (holder.kind === 'vacant' && role === 'seat' && !options.untaken?.includes(name)) {
      await room.when(name.toLowerCase(), 'seat.take', { seatId: id });
    }
  }
  return start ? room.when('moderator', 'session.start') : room;
}

/** One driver on one session, with what it broadcast. */
export class Room {
  deltas = [];
  broadcasts = [];
  whereabouts = {};
  #news = new EventEmitter();
  #errors = [];
  #crashed = false;

  constructor(options = {}) {
    const { id = 'session', log = createMemoryLog(), ports, elapsedMs = 0 } = options;
    Object.assign(this, { id, log, elapsedMs, options: { ...options, id, log } });
    this.jobs = createInProcessJobs((error) => this.#crashed || this.#errors.push(error));
    this.driver = new Driver({
      log: {
        ...log,
        append: (append) =>
          this.#crashed ? Promise.reject(new Error('down')) : log.append(append),
      },
      jobs: this.jobs,
      broadcast: {
        events: (state, events) => {
          this.state = state;
          this.broadcasts.push(events);
          this.#news.emit('news');
        },
        delta: (_id, delta) => {
          this.deltas.push(delta);
          this.#news.emit('news');
        },
      },
      signer,
      openModel: () => Promise.reject(new Error('This test has no models.')),
      now: () => new Date(this.now),
      randomBytes,
      ...ports,
    });
    onTestFinished(async () => {
      await this.stop();
      assert.deepEqual(this.#errors, []);
    });
  }

  /** Everyone is a member who is in the room, unless `whereabouts` says otherwise. */
  attendee(id) {
    return { ...person(id), mayAct: true, awaySeconds: 0, ...this.whereabouts[id] };
  }

  /** Moves the server's clock on, and lets the session act on any deadline that has passed. */
  async wait(seconds) {
    this.elapsedMs += seconds * 1000;
    await this.driver.wake(this.id);
    return this.settle();
  }

  get now() {
    return Date.parse(NOW) + this.elapsedMs;
  }

  /** Gives a command, without waiting for the turns of models and offline seats that follow. */
  async send(who, type, fields = {}, commandId = randomUUID()) {
    const actor = typeof who === 'string' ? person(who) : who;
    const command = parseOrRefuse(Command, { type, ...fields });
    const named = new Set([command.personId, ...(this.state?.people ?? []).map(({ id }) => id)]);
    const attendees = [...named].filter(Boolean).map((id) => this.attendee(id));
    return this.driver.execute(this.id, commandId, actor, command, attendees);
  }

  async when(who, type, fields) {
    await this.send(who, type, fields);
    return this.settle();
  }

  /** The refusal that a command gets, having checked that nothing was stored. */
  async refusal(who, type, fields, commandId) {
    const before = await this.log.head(this.id);
    const error = await this.send(who, type, fields, commandId).catch((thrown) => thrown);
    assert.equal(error.name, 'Refusal');
    assert.deepEqual(await this.log.head(this.id), before);
    return `${error.id}: ${error.message}`;
  }

  /** Waits until only a person can move the session on. */
  async settle() {
    await this.jobs.idle();
    this.state = await this.driver.state(this.id);
    return this;
  }

  async until(holds) {
    while (!holds()) await once(this.#news, 'news');
  }

  async stop() {
    this.driver.stop();
    await this.jobs.close();
  }

  /** Stops this driver, with no last word to the log if it crashes, and wakes another. */
  async restart({ crash = false } = {}) {
    this.#crashed = crash;
    await this.stop();
    const room = new Room(this.options);
    room.state = await room.driver.state(this.id);
    await room.driver.wake(this.id);
    return room;
  }

  /** Whoever has the floor answers. Each argument is one turn: its speech, or all its fields. */
  async say(...answers) {
    for (const answer of answers) {
      const fields = typeof answer === 'string' ? { speech: answer } : answer;
      await this.when(this.turn.holder.personId, 'turn.answer', {
        turnId: this.turn.id,
        answer: { speech: 'My view.', ...fields },
      });
    }
    return this;
  }

  back(...positions) {
    return this.say(...positions.map((position) => ({ position })));
  }

  skip() {
    return this.when('moderator', 'turn.skip', { turnId: this.turn.id });
  }

  /** Ends the discussion after one turn, if it is not over, and opens the vote. */
  async openVote(motion = 'Launch in March.') {
    if (this.state.phase === 'deliberating') {
      if (this.speakers.length === 0) await this.back('A');
      await this.when('moderator', 'floor.conclude');
    }
    return this.when('moderator', 'vote.open', { motion });
  }

  cast(who, choice, reason = `${who} chose to ${choice}.`) {
    return this.when(who, 'ballot.cast', { vote: this.state.vote.number, choice, reason });
  }

  /** Casts these ballots, by person, and closes the vote. */
  async vote(choices = {}) {
    if (this.state.phase !== 'voting') await this.openVote();
    for (const [who, choice] of Object.entries(choices)) await this.cast(who, choice);
    return this.when('moderator', 'vote.close', { vote: this.state.vote.number });
  }

  /** Stores an event that no command leads to yet, such as a redaction. */
  async append(draft) {
    const events = await this.log.read(this.id, 0);
    const event = writeEvent(events.at(-1) ?? { seq: 0, hash: this.id }, draft, {
      at: NOW,
      randomBytes,
    });
    const head = signer.sign({ stream: this.id, length: event.seq, hash: event.hash });
    await this.log.append({ events: [event], head, state: fold(this.id, [...events, event]) });
  }

  exported(viewer = {}) {
    return exportLog({ log: this.log, signer }, this.id, viewer);
  }

  get turn() {
    return floorTurn(this.state) ?? openTurns(this.state)[0];
  }

  /** The name of the seat that has the floor. */
  get floor() {
    return this.turn && seatName(this.state, this.turn.seatId);
  }

  /** The names of the seats whose turns were answered, in order. */
  get speakers() {
    return this.state.turns
      .filter((turn) => isInDiscussion(turn) && turn.status === 'answered')
      .map(({ seatId }) => seatName(this.state, seatId));
  }

  get record() {
    return recordOf(this.state);
  }
}
