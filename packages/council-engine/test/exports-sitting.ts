import { randomBytes, randomUUID } from 'node:crypto';
import {
  Command,
  createInProcessJobs,
  createMemoryLog,
  createSigner,
  Driver,
  openSession,
  openTurns,
  parseCouncilFile,
  type CommandInput,
  type CouncilFileInput,
  type Failure,
  type Person,
  type SessionState,
} from '../src';

export const person = (name: string, id = name): Person => ({ id, name, guest: false });
export const ANA = person('Ana');

type Answer = Record<string, unknown> | { failure: Failure; text: string };
/** What a model answers, by its id and the form's name. */
type Script = (model: string, form: string, state: SessionState) => Answer;

/** A session on the real driver, with scripted models. With a moderator, it waits in the lobby. */
export async function sit(file: CouncilFileInput, script: Script = () => ({}), moderator?: Person) {
  const jobs = createInProcessJobs((error) => {
    throw error;
  });
  const driver = new Driver({
    log: createMemoryLog(),
    jobs,
    broadcast: { events() {}, delta() {} },
    signer: createSigner(randomBytes(32)),
    now: () => new Date('2031-03-01T09:30:00Z'),
    randomBytes,
    openModel: async (name) => ({
      contextTokens: 100_000,
      cost: () => 10_000,
      async call({ schema }) {
        const answer =
          schema.name === 'check'
            ? { ready: true }
            : script(name.replace(/.*\//, ''), schema.name, await driver.state('session-1'));
        return { text: JSON.stringify(answer), usage: { input: 1, output: 1 }, ...answer };
      },
    }),
  });
  await driver.open(
    'session-1',
    openSession({
      council: parseCouncilFile({ meeting: { openings: false }, ...file }),
      defaultModels: [],
      people: moderator && { moderator, decider: moderator },
    }),
  );

  const state = () => jobs.idle().then(() => driver.state('session-1'));
  async function act(actor: Person, command: CommandInput) {
    await driver.execute('session-1', randomUUID(), actor, Command.parse(command));
    return state();
  }
  async function speak(actor: Person, answer: Record<string, unknown>) {
    return act(actor, { type: 'turn.answer', turnId: openTurns(await state())[0]!.id, answer });
  }
  return { state, act, speak, driver };
}
