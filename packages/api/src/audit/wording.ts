import {
  dayOf,
  DIRECTIONS,
  formatCount,
  plural,
  PROVIDER_NAMES,
  STANCES,
} from '@council/engine/view';
import { FORMAT_NAMES, TOPIC_NAMES } from '../outgoing/terms';
import { CAUSES } from '../webhook/causes';
import type { Entry } from './entries';

const ROLES = { admin: 'an admin', member: 'a member', viewer: 'a viewer' };

const KEY_CHANGES = {
  added: 'with a key',
  replaced: 'with a new key',
  kept: 'keeping its key',
  dropped: 'dropping its key',
  none: 'with no key',
};

const shareLink = ({ ending, sessionId }: { ending: string; sessionId: string }) =>
  `the share link …${ending} to the session ${sessionId}`;

const outgoing = ({ name }: { name: string }) => `the outgoing webhook “${name}”`;

const apiToken = ({ ending }: { ending: string }, { name }: { name: string }) =>
  `API token “${name}” (…${ending})`;

const until = (expiresAt: string | null) =>
  expiresAt ? `until ${dayOf(expiresAt)}` : 'with no expiry';

/** An entry as one sentence. */
export function describeEntry({ type, data, parts }: Entry, by?: string): string {
  const actor = by ?? 'Someone';
  const call = (address: string) =>
    by ? `A sample that ${by} sent` : `A webhook call from ${address}`;

  switch (type) {
    case 'workspace.created':
      return `${actor} created the workspace ${parts.name}, as its admin.`;
    case 'workspace.newcomers-changed':
      return data.role
        ? `${actor} let any newcomer by single sign-on join as ${ROLES[data.role]}.`
        : `${actor} made newcomers by single sign-on need an invitation.`;
    case 'invitation.created':
      return `${actor} invited ${parts.email} as ${ROLES[data.role]}.`;
    case 'invitation.revoked':
      return `${actor} revoked the invitation of ${parts.email}.`;
    case 'member.joined':
      return `${actor} (${parts.email}) joined as ${ROLES[data.role]}.`;
    case 'member.role-changed':
      return `${actor} changed ${parts.name} from ${ROLES[data.from]} to ${ROLES[data.to]}.`;
    case 'member.removed':
      return `${actor} removed ${parts.name}, who was ${ROLES[data.role]}.`;
    case 'member.signed-on':
      return `${actor} (${parts.email}) joined as ${ROLES[data.role]}, by single sign-on.`;
    case 'member.linked': {
      const instead = data.passwordDropped ? ', in place of a password' : '';
      return `${parts.name} began to use single sign-on at ${parts.issuer}${instead}.`;
    }
    case 'member.email-changed':
      return `Single sign-on changed the email of ${parts.name} to ${parts.email}.`;
    case 'member.password-reset':
      return `The server’s operator reset the password of ${parts.name}.`;
    case 'connection.saved': {
      const where = parts.origin ? ` at ${parts.origin}` : '';
      return `${actor} saved the connection “${PROVIDER_NAMES[data.provider]}”${where}, ${KEY_CHANGES[data.key]}.`;
    }
    case 'connection.removed':
      return `${actor} removed the connection “${PROVIDER_NAMES[data.provider]}”.`;
    case 'token.issued': {
      const instead = data.replaces ? `, in place of …${data.replaces}` : '';
      return `${actor} made the webhook token …${data.ending}${instead}, with ${parts.council} as its default council.`;
    }
    case 'token.revoked':
      return `${actor} revoked the webhook token …${data.ending}.`;
    case 'token.council-changed':
      return `${actor} made ${parts.council} the webhook’s default council.`;
    case 'api-token.created': {
      const scopes = new Intl.ListFormat('en-GB').format(data.scopes);
      return `${actor} made the ${apiToken(data, parts)}, to ${scopes}, ${until(data.expiresAt)}.`;
    }
    case 'api-token.revoked':
      return `${actor} revoked ${parts.owner}’s ${apiToken(data, parts)}.`;
    case 'api-token.convened':
      return `${actor}’s ${apiToken(data, parts)} convened the session ${data.sessionId}.`;
    case 'webhook.accepted':
      return `${call(parts.address)} was accepted, for the council ${parts.council}.`;
    case 'webhook.repeated':
      return `${call(parts.address)} repeated an earlier one, and was given its session.`;
    case 'webhook.rejected':
      return `${call(parts.address)} was rejected: ${CAUSES[data.cause].words}.`;
    case 'webhook.counted': {
      const total = data.causes.reduce((sum, { count }) => sum + count, 0);
      const each = data.causes.map(
        ({ cause, count }) => `${CAUSES[cause].words} (${formatCount(count)})`,
      );
      return `The webhook rejected ${plural(total, 'more call')}: ${each.join(', ')}.`;
    }
    case 'outgoing.added': {
      const topics = data.topics.map((topic) => TOPIC_NAMES[topic].toLowerCase()).join(', ');
      return `${actor} added ${outgoing(parts)} at ${parts.origin} (${FORMAT_NAMES[data.format]}), for: ${topics}.`;
    }
    case 'outgoing.paused':
      return `${actor} paused ${outgoing(parts)}.`;
    case 'outgoing.resumed':
      return `${actor} resumed ${outgoing(parts)}.`;
    case 'outgoing.gone':
      return `The server paused ${outgoing(parts)}, whose receiver answered that it is gone.`;
    case 'outgoing.removed':
      return `${actor} removed ${outgoing(parts)}.`;
    case 'outgoing.tested':
      return `${actor} sent a test to ${outgoing(parts)}.`;
    case 'outgoing.resent':
      return `${actor} sent the delivery ${data.deliveryId} to ${outgoing(parts)} again.`;
    case 'rules.saved':
      return `${actor} saved version ${data.version} of the rule set ${parts.name}.`;
    case 'rules.deleted':
      return `${actor} deleted the rule set ${parts.name}, at version ${data.version}.`;
    case 'rules.checked': {
      const when = by ? ` after ${by} stated a fact` : '';
      const found = data.direction ? ` The direction: ${DIRECTIONS[data.direction].name}.` : '';
      return `${parts.name}, version ${data.version}, checked a proposal${when}.${found}`;
    }
    case 'share.created':
      return `${actor} made ${shareLink(data)}, ${until(data.expiresAt)}.`;
    case 'share.revoked':
      return `${actor} revoked ${shareLink(data)}.`;
    case 'session.deleted':
      return `${actor} deleted the session ${data.sessionId}, of ${plural(data.length, 'event')}. The reason given: “${parts.reason}”`;
    case 'ledger.damaged':
      return 'The server found that the ledger did not end as it had signed it, and went on from here.';
  }
}

/** What an entry lists under its sentence. */
export function detailsOf({ type, data, parts }: Entry): string[] {
  if (type === 'rules.saved') return parts.changes;
  if (type !== 'rules.checked') return [];
  return data.seats.map(({ id, stance, fired }, at) => {
    const found = stance ? `${STANCES[stance]} (${fired.join(', ')})` : 'No rule fired';
    return `${parts.seatNames[at] ?? id}: ${found}.`;
  });
}
