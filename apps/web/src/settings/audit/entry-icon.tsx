import type { Entry } from '@council/api/audit';
import {
  IconBan,
  IconKey,
  IconPoint,
  IconScale,
  IconSend,
  IconUser,
  IconWebhook,
  type Icon,
} from '@tabler/icons-react';

/** By an entry's type, or else by what comes before its dot. */
const ICONS: Partial<Record<string, Icon>> = {
  invitation: IconUser,
  member: IconUser,
  workspace: IconUser,
  connection: IconKey,
  token: IconKey,
  'api-token': IconKey,
  rules: IconScale,
  outgoing: IconSend,
  'outgoing.gone': IconBan,
  webhook: IconWebhook,
  'webhook.rejected': IconBan,
  'webhook.counted': IconBan,
};

export function EntryIcon({ entry }: { entry?: Entry }) {
  const type = entry?.type ?? '';
  const Shown = ICONS[type] ?? ICONS[type.replace(/\..*/, '')] ?? IconPoint;
  return (
    <Shown aria-hidden className={`mt-0.5 ${Shown === IconBan ? 'text-warn' : 'text-soft'}`} />
  );
}
