import { randomBytes } from 'node:crypto';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Services } from '../server/services';

const POLICY = 'content-security-policy';
const SELF = "'self'";
const NONE = "'none'";

const newNonce = () => `'nonce-${randomBytes(16).toString('base64')}'`;

export function securityHeaders({ config, site }: Services): RequestHandler[] {
  const headers = helmet({
    contentSecurityPolicy: {
      // The defaults hold `upgrade-insecure-requests`, which breaks a plain-HTTP address.
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        // In development, React rebuilds the server's stack traces with `eval`.
        scriptSrc: [newNonce, "'strict-dynamic'", ...(config.development ? ["'unsafe-eval'"] : [])],
        // Menus and charts are placed by style attributes, which cannot carry a nonce.
        styleSrc: [SELF, "'unsafe-inline'"],
        imgSrc: [SELF, 'data:'],
        formAction: [SELF],
        baseUri: [NONE],
        objectSrc: [NONE],
        frameAncestors: [NONE],
      },
    },
    // Links carry tokens in their paths.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    // Over plain HTTP, browsers ignore these three and complain. Other names are not ours to bind.
    strictTransportSecurity: site.secure && { includeSubDomains: false },
    crossOriginOpenerPolicy: site.secure,
    originAgentCluster: site.secure,
  });

  /** Next looks in the request's headers for the nonce to put on its scripts. */
  const passNonce: RequestHandler = (request, response, next) => {
    request.headers[POLICY] = response.get(POLICY);
    next();
  };
  return [headers, passNonce];
}
