import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { parseEnv } from 'node:util';
import { examplesIn } from '@council/testing';
import Provider from 'oidc-provider';

const LIFE_SECONDS = 600;

/** The manual's example. Only the provider's address is changed, to a real one on loopback. */
export const EXAMPLE = parseEnv(examplesIn('docs/operators/single-sign-on.md', 'ini')[0]);

const LOGIN_PAGE = `<!doctype html><title>Example ID</title>
<form><label>Subject <input name="subject"></label><button>Continue</button></form>`;

/** A real OpenID provider, whose login page asks only for a subject. */
export async function startIdentityProvider() {
  const http = createServer();
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const { port } = http.address();
  const issuer = `http://127.0.0.1:${port}`;
  /** By subject: the claims of the ID token, and of userinfo. */
  const people = new Map();
  let provider, serve;

  async function logIn(request, response) {
    const query = new URL(request.url, issuer).searchParams;
    if (!query.has('subject'))
      return response.setHeader('content-type', 'text/html').end(LOGIN_PAGE);

    const accountId = query.get('subject');
    if (!people.has(accountId)) {
      return provider.interactionFinished(request, response, { error: 'access_denied' });
    }
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    const consent = { grantId: await grant.save() };
    return provider.interactionFinished(request, response, { login: { accountId }, consent });
  }
  http.on('request', (request, response) =>
    (request.url.startsWith('/login/') ? logIn : serve)(request, response),
  );

  return {
    issuer,
    people,
    env: { ...EXAMPLE, COUNCIL_OIDC_ISSUER: issuer },

    /** Registers the Council at `origin`. `unusual` has only an EC key, no Basic authentication and no userinfo. */
    register(origin, { unusual = false, callsItself = issuer } = {}) {
      const { privateKey } = unusual
        ? generateKeyPairSync('ec', { namedCurve: 'P-256' })
        : generateKeyPairSync('rsa', { modulusLength: 2048 });
      const method = unusual ? 'client_secret_post' : 'client_secret_basic';
      provider = new Provider(callsItself, {
        clients: [
          {
            client_id: EXAMPLE.COUNCIL_OIDC_CLIENT_ID,
            client_secret: EXAMPLE.COUNCIL_OIDC_CLIENT_SECRET,
            redirect_uris: [`${origin}/api/auth/callback/oidc`],
            token_endpoint_auth_method: method,
            id_token_signed_response_alg: unusual ? 'ES256' : 'RS256',
          },
        ],
        clientAuthMethods: [method],
        jwks: { keys: [privateKey.export({ format: 'jwk' })] },
        cookies: { keys: ['for tests'] },
        pkce: { required: () => true },
        claims: { email: ['email', 'email_verified'], profile: ['name'] },
        conformIdTokenClaims: false,
        features: { devInteractions: { enabled: false }, userinfo: { enabled: !unusual } },
        interactions: { url: (_, { uid }) => `/login/${uid}` },
        ttl: Object.fromEntries(
          ['AccessToken', 'Grant', 'IdToken', 'Interaction', 'Session'].map((kind) => [
            kind,
            LIFE_SECONDS,
          ]),
        ),
        findAccount: (_, sub) => ({
          accountId: sub,
          claims: (use) => ({ sub, ...people.get(sub)[use === 'id_token' ? 'token' : 'userinfo'] }),
        }),
      });
      serve = provider.callback();
    },

    async stop() {
      http.closeAllConnections();
      await once(http.close(), 'close');
    },
    resume: () => once(http.listen(port, '127.0.0.1'), 'listening'),
  };
}
