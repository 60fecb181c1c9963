import { startMockProvider, type MockProvider } from '@council/testing';
import {
  test as base,
  expect,
  type APIRequestContext,
  type BrowserContext,
  type BrowserContextOptions,
} from '@playwright/test';
import { command, mutate, PASSWORD, query, signIn } from './api';
import { collectCrashes } from './crashes';
import { Person } from './person';
import { startCouncil } from './server';

type Cookies = BrowserContextOptions['storageState'];

interface Shared {
  provider: MockProvider;
  /** A server with three providers, and three people signed in to it. */
  installation: { url: string } & Record<'maya' | 'omar' | 'priya', APIRequestContext>;
}

interface Fresh {
  /** A workspace of Maya, its admin, and two members. It is this test's own, so order cannot matter. */
  team: { url: string; workspaceId: string; maya: Cookies; omar: Cookies; priya: Cookies };
  mock: MockProvider;
  /** Opens another browser, with its own cookies. */
  browse: (options?: BrowserContextOptions) => Promise<Person>;
  maya: Person;
  omar: Person;
  priya: Person;
  /** Opens a session that Maya moderates, and brings her and those `seated` to its lobby. */
  convene: (council: object, seated?: Person[]) => Promise<{ id: string; guestLink: string }>;
}

const tokenOf = (link: string) => link.split('/').at(-1);

async function invite(admin: APIRequestContext, workspaceId: string, email: string) {
  const invited = { workspaceId, email, role: 'member' };
  return tokenOf((await mutate(admin, 'invitations.create', invited)).link);
}

export const test = base.extend<Fresh, Shared>({
  provider: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, provide) => {
      const mock = await startMockProvider();
      await provide(mock);
      await mock.close();
    },
    { scope: 'worker' },
  ],

  installation: [
    async ({ provider, playwright }, provide) => {
      const server = await startCouncil({
        env: {
          ...provider.envFor('anthropic', 'openai', 'gemini'),
          COUNCIL_ALLOWED_ENDPOINTS: new URL(provider.url).hostname,
        },
      });
      const client = () => playwright.request.newContext({ baseURL: server.url });
      const maya = await client();

      const { workspaceId } = await mutate(maya, 'accounts.setUp', {
        token: tokenOf(server.setupLink),
        name: 'Maya',
        email: 'maya@example.com',
        password: PASSWORD,
        workspaceName: 'Head office',
      });
      await signIn(maya, 'maya@example.com');

      async function member(name: string) {
        const [person, email] = [await client(), `${name.toLowerCase()}@example.com`];
        const token = await invite(maya, workspaceId, email);
        const account = { name, password: PASSWORD };
        await mutate(person, 'invitations.accept', { token, account });
        await signIn(person, email);
        return person;
      }

      await provide({
        url: server.url,
        maya,
        omar: await member('Omar'),
        priya: await member('Priya'),
      });
      await server.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  async team({ installation: { url, maya, omar, priya } }, provide) {
    const { id: workspaceId } = await mutate(maya, 'workspaces.create', { name: 'Logbook' });
    async function join(person: APIRequestContext, email: string) {
      await mutate(person, 'invitations.accept', { token: await invite(maya, workspaceId, email) });
      return person.storageState();
    }
    await provide({
      url,
      workspaceId,
      maya: await maya.storageState(),
      omar: await join(omar, 'omar@example.com'),
      priya: await join(priya, 'priya@example.com'),
    });
  },

  async mock({ provider }, provide) {
    provider.reset();
    await provide(provider);
    provider.reset();
  },

  async browse({ browser }, provide) {
    const contexts: BrowserContext[] = [];
    const crashes: Error[] = [];
    await provide(async (options) => {
      const context = await browser.newContext(options);
      await collectCrashes(context, crashes);
      contexts.push(context);
      return new Person(await context.newPage());
    });
    for (const context of contexts) await context.close();
    expect(crashes, 'uncaught errors in a page').toEqual([]);
  },

  async maya({ browse, team }, provide) {
    const maya = await browse({ baseURL: team.url, storageState: team.maya });
    await provide(maya);

    // A lobby goes on calling its models, which would reach the mock during the next test.
    const { request } = maya.page;
    const { sessions } = await query(request, 'sessions.list', { workspaceId: team.workspaceId });
    for (const { id, phase, moderator } of sessions) {
      if (phase !== 'lobby' || moderator !== 'Maya') continue;
      await command(request, id, { type: 'session.close' });
    }
  },

  async omar({ browse, team }, provide) {
    await provide(await browse({ baseURL: team.url, storageState: team.omar }));
  },

  async priya({ browse, team }, provide) {
    await provide(await browse({ baseURL: team.url, storageState: team.priya }));
  },

  async convene({ maya, team: { workspaceId } }, provide) {
    await provide(async (council, seated = []) => {
      const { request } = maya.page;
      const { sessionId } = await mutate(request, 'sessions.create', {
        workspaceId,
        council: { meeting: { openings: false }, ...council },
      });
      for (const { page } of seated) await command(page.request, sessionId, { type: 'seat.take' });
      for (const { page } of new Set([maya, ...seated])) await page.goto(`/s/${sessionId}`);
      const { guestLink } = await query(request, 'sessions.access', { sessionId });
      return { id: sessionId, guestLink };
    });
  },
});

export { expect };
