import { given } from '@council/engine/testing';
import { defaultJson } from '@council/testing';
import { openModel } from '../../src';
import { mockedProviders } from '../harness';

export { people, Room, SIGNATURE } from '@council/engine/testing';
export { never } from '../harness';

export const FINANCE = { name: 'Finance', charter: 'Margins.', model: 'openai/finance' };
export const LEGAL = { name: 'Legal', charter: 'Contracts.', model: 'anthropic/legal' };
export const SALES = { name: 'Sales', charter: 'Customers.', model: 'gemini/sales' };
export const SUPPORT = { name: 'Support', charter: 'Tickets.', model: 'compatible/support' };
export const AI_MODERATOR = { model: 'openai/moderator' };

/** The plainest valid reply, with these fields. */
export const saying = (fields, pacing) => (request) => ({
  json: { ...defaultJson(request), ...fields },
  ...pacing,
});

/** The lobby's readiness checks go by their form's name alone, not their model's. */
const isCheck = ({ schemaName }) => schemaName === 'check';

/** Sessions whose models are all on one mock, for a whole test file. */
export async function mockedSessions() {
  const { mock, connections, call } = await mockedProviders();

  /** Three seats on three SDKs, each on a model named after it. It runs until it needs a person. */
  function unattended(council = {}, { through = connections, timeouts, ports, ...options } = {}) {
    return given(
      { seats: [FINANCE, LEGAL, SALES], chair: { model: 'openai/chair' }, ...council },
      {
        attended: false,
        ports: { openModel: async (name) => openModel(name, through, timeouts), ...ports },
        ...options,
      },
    );
  }

  const attended = (council, options) => unattended(council, { attended: true, ...options });

  /** An attended session that has just started, without waiting for its first model. */
  async function underWay(council, options) {
    const room = await attended(council, { start: false, ...options });
    // Leaves out the lobby's checks.
    mock.requests.length = room.deltas.length = 0;
    await room.send('moderator', 'session.start');
    return room;
  }

  /** Scripts the mock by model id or form name. A list is played in order, then the default reply. */
  function script(replies) {
    mock.reply((request) => {
      const entry =
        replies[request.schemaName] ?? (isCheck(request) ? undefined : replies[request.model]);
      const reply = Array.isArray(entry) ? entry.shift() : entry;
      return typeof reply === 'function' ? reply(request) : reply;
    });
  }

  /** The requests for one model id or form name. */
  const asked = (name) =>
    mock.requests.filter(
      (request) => request.schemaName === name || (request.model === name && !isCheck(request)),
    );

  return { mock, connections, call, unattended, attended, underWay, script, asked };
}
