import { isIPv6 } from 'node:net';
import type { Config } from '../server/config';
import { Denial } from '../server/errors';

const LOOPBACK = ['localhost', '127.0.0.1', '::1'];
const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** Where people reach this server. */
export interface Site {
  origin: string;
  secure: boolean;
  link: (path: string) => string;
  /** Refuses a request that a page from elsewhere made with the user's cookie. */
  requireOwnPage: (origin: string | undefined) => void;
}

export function createSite({ publicUrl, host }: Config, port: number): Site {
  const hosts = [...LOOPBACK, ...EVERY_ADDRESS].includes(host) ? LOOPBACK : [host];
  const originOf = (name: string) =>
    new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${port}`).origin;
  const own = publicUrl ? [publicUrl] : hosts.map(originOf);
  const [origin = ''] = own;
  return {
    origin,
    secure: origin.startsWith('https:'),
    link: (path) => origin + path,
    requireOwnPage(from) {
      // Browsers name the origin of every socket and every POST; other clients hold no one's cookie.
      if (from === undefined || own.includes(from)) return;
      throw new Denial(
        'wrong-origin',
        `This server only takes requests from pages at ${origin}. Open it there, or set COUNCIL_URL to the address that you use.`,
      );
    },
  };
}
