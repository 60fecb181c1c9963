import { Visitor } from './visitor';

/** A browser that can go to the provider and back. */
export class SignOnVisitor extends Visitor {
  /** Presses the button, and gives the address that it is sent to. */
  async setOut(callbackUrl = '/') {
    const { csrfToken } = await (await this.fetch('/api/auth/csrf')).json();
    const response = await this.fetch('/api/auth/signin/oidc', {
      method: 'POST',
      body: new URLSearchParams({ csrfToken, callbackUrl, json: 'true' }),
    });
    return new URL((await response.json()).url);
  }

  /** Logs in at the provider, if that is where `url` is, and gives the address that leads back. */
  async logIn(url, subject) {
    const there = new Visitor({ address: url.origin }, { origin: url.origin });
    while (url.origin !== this.server.running.url) {
      if (url.pathname.startsWith('/login/')) url.searchParams.set('subject', subject);
      const response = await there.fetch(url.pathname + url.search);
      if (!response.headers.has('location')) throw new Error(await response.text());
      url = new URL(response.headers.get('location'), url);
    }
    return url;
  }

  /** Follows Council's redirects to a page. */
  async comeBack(url) {
    while (url.origin === this.server.running.url && url.pathname.startsWith('/api/')) {
      const response = await this.fetch(url.pathname + url.search);
      url = new URL(response.headers.get('location'), url);
    }
    this.page = url;
    this.refusal = url.pathname === '/sign-in' ? url.searchParams.get('error') : undefined;
    return this;
  }

  async signOn(subject, callbackUrl) {
    return this.comeBack(await this.logIn(await this.setOut(callbackUrl), subject));
  }
}
