import { Denial } from '../server/errors';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** Where people reach this server. */
export interface Site {
  origin: string;
  secure: boolean;
  link: (path: string) => string;
  /** Refuses a request that a page from elsewhere made with the user's cookie. */
  requireOwnPage: (origin: string | undefined) => void;
}

export function createSite(publicUrl: string | undefined, port: number): Site {
  const local = LOOPBACK.map((host) => new URL(`http://${host}:${port}`).origin);
  const own = publicUrl ? [publicUrl] : local;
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
