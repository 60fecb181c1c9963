import { PROVIDER_NAMES } from '@council/engine/view';
import type { Entry } from './entries';

const ROLES = { admin: 'an admin', member: 'a member', viewer: 'a viewer' };

const KEY_CHANGES = {
  added: 'with a key',
  replaced: 'with a new key',
  kept: 'keeping its key',
  dropped: 'dropping its key',
  none: 'with no key',
};

/** An entry as one sentence. */
export function describeEntry({ type, data, parts }: Entry, actor = 'Someone'): string {
  switch (type) {
    case 'workspace.created':
      return `${actor} created the workspace ${parts.name}, as its admin.`;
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
    case 'connection.saved': {
      const where = parts.origin ? ` at ${parts.origin}` : '';
      return `${actor} saved the connection “${PROVIDER_NAMES[data.provider]}”${where}, ${KEY_CHANGES[data.key]}.`;
    }
    case 'connection.removed':
      return `${actor} removed the connection “${PROVIDER_NAMES[data.provider]}”.`;
    case 'ledger.damaged':
      return 'The server found that the ledger did not end as it had signed it, and went on from here.';
  }
}
