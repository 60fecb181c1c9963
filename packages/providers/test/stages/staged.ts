import { openTurns, seatName } from '@council/engine';
import { defaultJson } from '@council/testing';
import { mockedSessions } from '../sessions/session';

export { never, people, Room, SIGNATURE } from '../sessions/session';

export const ALPHA = { name: 'Alpha', model: 'anthropic/alpha' };
export const BETA = { name: 'Beta', model: 'openai/beta' };
export const GAMMA = { name: 'Gamma', model: 'gemini/gamma' };
export const LOGIC = { name: 'Logic', model: 'anthropic/logic' };
export const SYSTEMS = { name: 'Systems', model: 'openai/systems' };
const ETHICS = { name: 'Ethics', model: 'gemini/ethics' };

export const COLLABORATE = { protocol: 'collaborate', seats: [ALPHA, BETA, GAMMA] };
export const DEBATE = { protocol: 'debate', seats: [ALPHA, BETA, GAMMA] };
export const CHALLENGE = {
  protocol: 'challenge',
  seats: [LOGIC, SYSTEMS, ETHICS],
  checker: { model: 'openai/checker' },
};
export const PLAN = { protocol: 'plan', seats: [ALPHA, BETA, GAMMA], chair: undefined };
export const STAGED = [COLLABORATE, DEBATE, CHALLENGE];

export const FAILS = { fault: 'server-error' };
export const PROSE = { text: 'Only prose.' };
export const DIFFERENT = { coreAnswer: { rating: 'different' } };

const REPLY_KEYS = ['fault', 'text', 'json'];
const PACING_KEYS = ['hold', 'sources'];

/** Every speech names its form and its model, so that a test can tell who was shown what. */
const markOf = (form, model) => `«${form} ${model}»`;

export const alphabetically = (a, b) => a.localeCompare(b);

/** The speeches in a text, as "form model", in alphabetical order. */
export const marksIn = (text) =>
  [...new Set(Array.from(text.matchAll(/«(.+?)»/g), ([, mark]) => mark))].toSorted(alphabetically);

/** The alias under which a prompt shows a model's first speech. */
export function aliasIn({ text }, model) {
  const tag = new RegExp(String.raw`<turn seat="(Seat \w+)"[^>]*>[^<]*«\w+ ${model}»`);
  return tag.exec(text)[1];
}

export const seatIdOf = ({ state }, name) => state.seats.find((seat) => seat.name === name).id;
export const turnOf = (room, name) =>
  room.state.turns.findLast(({ seatId }) => seatId === seatIdOf(room, name));
export const writing = ({ state }) =>
  openTurns(state).map(({ form, seatId }) => `${form} ${seatName(state, seatId)}`);

/** A person answers their open turn. */
export function answer(room, name, fields, extra) {
  const turn = turnOf(room, name);
  const who = turn.holder.personId;
  return room.when(who, 'turn.answer', { turnId: turn.id, answer: fields, ...extra });
}

export async function mockedStages() {
  const sessions = await mockedSessions();
  const { mock } = sessions;

  /**
   * Scripts the mock by "form model" or by form. An entry is a whole reply, or fields to lay over the
   * plainest one, or a function that gives either. A list is played in order.
   */
  function play(replies = {}) {
    mock.reply(async (request) => {
      const { schemaName: form, model } = request;
      if (form === 'check') return undefined;
      const entry = replies[`${form} ${model}`] ?? replies[form];
      const next = Array.isArray(entry) ? entry.shift() : entry;
      const reply = (typeof next === 'function' ? await next(request) : next) ?? {};
      if (REPLY_KEYS.some((key) => key in reply)) return reply;

      const json = { ...defaultJson(request), ...reply };
      if ('speech' in json && !reply.speech) json.speech = markOf(form, model);
      for (const key of PACING_KEYS) delete json[key];
      return { json, hold: reply.hold, sources: reply.sources };
    });
  }

  const requests = () => mock.requests.filter(({ schemaName }) => schemaName !== 'check');

  /** How many calls each form took, the lobby's checks apart. */
  function calls() {
    const counts = {};
    for (const { schemaName } of requests()) counts[schemaName] = (counts[schemaName] ?? 0) + 1;
    return counts;
  }

  const sent = (form, model = 'chair') =>
    requests().findLast((request) => request.schemaName === form && request.model === model);

  return { ...sessions, play, requests, calls, sent, shown: (...to) => marksIn(sent(...to).text) };
}
