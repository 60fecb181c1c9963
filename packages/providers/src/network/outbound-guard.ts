import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { CallError } from '../call/call-error';
import { ProviderConfigError, type OutboundGuard } from '../connection';
import { baseUrlProblem } from './base-url';

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

/** Keeps users' endpoints off the server's own network. `allowed` holds `host` or `host:port`. */
export function createOutboundGuard(allowed: string[]): OutboundGuard {
  const entries = new Set(
    allowed
      .map((entry) => entry.trim())
      .filter(Boolean)
      .map(readEntry),
  );
  const isAllowed = (url: URL) => entries.has(url.hostname) || entries.has(hostAndPort(url));

  return {
    check(text) {
      const problem = baseUrlProblem(text);
      if (problem) return `The address ${problem}.`;
      const url = new URL(text);
      const isLocal = isPrivateLiteral(url) || /(^|\.)localhost\.?$/.test(url.hostname);
      return isLocal && !isAllowed(url) ? refusal(url) : undefined;
    },

    async fetch(text, request) {
      const url = new URL(text);
      const init = { ...request, redirect: 'manual' } as const;
      if (isAllowed(url)) return fetch(url, init);

      const blocked = new CallError('blocked-address', refusal(url));
      // A socket looks nothing up for a literal address.
      if (isPrivateLiteral(url)) throw blocked;

      const undici = await import('undici');
      const dispatcher = new undici.Agent({ connect: { lookup: publicLookup(blocked) } });
      try {
        // undici's Response is the standard one, under types of its own.
        return (await undici.fetch(url, { ...init, dispatcher })) as unknown as Response;
      } finally {
        // This waits for the body to end, then closes the socket.
        void dispatcher.close();
      }
    },
  };
}

/** Judges the very addresses that the socket will use, so a name cannot change after its check. */
function publicLookup(blocked: Error): LookupFunction {
  return (hostname, options, callback) => {
    lookup(hostname, options, (error, found, family) => {
      if (error) return callback(error, found, family);
      const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
      callback(addresses.every(isPublic) ? null : blocked, found, family);
    });
  };
}

function isPublic(text: string): boolean {
  const address = ipaddr.parse(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

function isPrivateLiteral({ hostname }: URL): boolean {
  const address = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(address) && !isPublic(address);
}

const hostAndPort = (url: URL) =>
  `${url.hostname}:${url.port || (url.protocol === 'https:' ? 443 : 80)}`;

const refusal = (url: URL) =>
  `This is a private or local address. To allow it, the operator adds ${hostAndPort(url)} to COUNCIL_ALLOWED_ENDPOINTS.`;

/** Spells an entry as a parsed URL would. */
function readEntry(entry: string): string {
  if (/[/\\@?#*]/.test(entry) || !URL.canParse(`http://${entry}`)) {
    throw new ProviderConfigError(
      `COUNCIL_ALLOWED_ENDPOINTS must list host or host:port, such as localhost:11434, not "${entry}".`,
    );
  }
  const url = new URL(`http://${entry}`);
  return /:\d+$/.test(entry) ? hostAndPort(url) : url.hostname;
}
