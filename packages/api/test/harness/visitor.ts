import { randomUUID } from 'node:crypto';
import { createTRPCClient, httpLink } from '@trpc/client';
import { parseSetCookie } from 'cookie';
import { assert } from 'vitest';
import { Tab } from './tab';

let visitors = 0;

/** One browser: its cookies, its network address and the page that it is on. */
export class Visitor {
  cookies = new Map();
  /** Every response body and socket message that it was sent, as text. */
  received = [];
  api = createTRPCClient({
    links: [httpLink({ url: '/api/trpc', fetch: (path, request) => this.fetch(path, request) })],
  });

  constructor(server, { address = `2001:db8::${(++visitors).toString(16)}`, origin } = {}) {
    Object.assign(this, { server, address, origin });
  }

  get headers() {
    return {
      cookie: [...this.cookies.values()].map(({ name, value }) => `${name}=${value}`).join('; '),
      origin: this.origin ?? this.server.running.url,
      'x-forwarded-for': this.address,
    };
  }

  async fetch(path, request = {}) {
    const response = await fetch(this.server.address + path, {
      ...request,
      headers: { ...this.headers, ...request.headers },
      redirect: 'manual',
    });
    for (const header of response.headers.getSetCookie()) {
      const cookie = parseSetCookie(header, { decode: (value) => value });
      if (cookie.value) this.cookies.set(cookie.name, cookie);
      else this.cookies.delete(cookie.name);
    }
    this.received.push(await response.clone().text());
    return response;
  }

  /** The same browser, on a page from another origin. */
  onPageAt(origin) {
    return Object.assign(new Visitor(this.server, { origin }), { cookies: this.cookies });
  }

  signIn(email, password) {
    return this.#postToNextAuth('callback/password', { email, password });
  }

  signInAsGuest(token, name, how = {}) {
    return this.#postToNextAuth('callback/guest', { token, name, ...how });
  }

  rejoin(token) {
    return this.#postToNextAuth('callback/rejoin', { token });
  }

  signOut() {
    return this.#postToNextAuth('signout', {});
  }

  /** Does what next-auth's browser client does, and rejects with the reason that it would show. */
  async #postToNextAuth(action, fields) {
    this.csrfToken ??= (await (await this.fetch('/api/auth/csrf')).json()).csrfToken;
    const response = await this.fetch(`/api/auth/${action}`, {
      method: 'POST',
      body: new URLSearchParams({ ...fields, csrfToken: this.csrfToken, json: 'true' }),
    });
    const { url, message } = await response.json();
    if (!response.ok) throw new Error(message ?? new URL(url).searchParams.get('error'));
    return this;
  }

  async me() {
    return (await this.api.accounts.me.query()).person;
  }

  command(sessionId, type, fields = {}, id = randomUUID()) {
    return this.api.sessions.command.mutate({ sessionId, id, command: { type, ...fields } });
  }

  /** Opens a session's room in a new tab. */
  enter(sessionId) {
    return new Tab(this, sessionId).open();
  }
}

/** How a request was refused, over HTTP or the socket, as "id: message". */
export async function refusal(request) {
  const error = await request.then(
    (result) => assert.fail(`Not refused: ${JSON.stringify(result)}`),
    (thrown) => thrown,
  );
  return error.data ? `${error.data.id}: ${error.message}` : error.message;
}
