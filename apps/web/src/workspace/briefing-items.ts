import { PHASE_NAMES } from '@council/engine/view';
import {
  IconBroadcast,
  IconCalendarCheck,
  IconChecklist,
  IconHandStop,
  IconPencil,
  IconSignature,
  type Icon,
} from '@tabler/icons-react';
import type { Outputs } from '@/api/trpc';
import { daysFromToday, formatDay } from '@/ui/dates';
import type { Tone } from '@/ui/tone';

type Briefing = Outputs['briefing']['read'];

export interface BriefingItem {
  key: string;
  href: string;
  icon: Icon;
  /** What is needed, and of which question. */
  title: string;
  question: string;
  badge?: { text: string; tone: Tone };
}

const names = new Intl.ListFormat('en');

function sessionItem(session: Briefing['sessions'][number]): BriefingItem {
  const { id, need, question, phase, blockers, isSeated } = session;
  const item = { key: id, href: phase === 'ended' ? `/s/${id}/record` : `/s/${id}`, question };
  const blocked = { text: 'Blocked', tone: 'bad' } as const;
  const who = names.format(blockers);
  switch (need) {
    case 'signature': {
      const badge = blockers.length > 0 ? blocked : undefined;
      return { ...item, icon: IconSignature, title: 'Sign the decision', badge };
    }
    case 'opening':
      return { ...item, icon: IconPencil, title: 'File your opening' };
    case 'blocker':
      return phase === 'ended'
        ? {
            ...item,
            icon: IconHandStop,
            title: `Signed over a block by ${who}`,
            badge: { text: 'Blocker', tone: 'warn' },
          }
        : { ...item, icon: IconHandStop, title: `${who} blocked the motion`, badge: blocked };
    case 'live':
      return {
        ...item,
        icon: IconBroadcast,
        title: isSeated ? 'Go back to your seat' : 'A room is live',
        badge: { text: PHASE_NAMES[phase], tone: 'accent' },
      };
  }
}

function dueBadge(due: string): BriefingItem['badge'] {
  const today = daysFromToday(0);
  if (due === today) return { text: 'Due today', tone: 'warn' };
  return due < today
    ? { text: `Was due ${formatDay(due)}`, tone: 'warn' }
    : { text: `Due ${formatDay(due)}`, tone: 'neutral' };
}

function commitmentItem(commitment: Briefing['commitments'][number]): BriefingItem {
  const { sessionId, place, due, action, question } = commitment;
  return {
    key: `${sessionId} ${place}`,
    href: `/s/${sessionId}/record`,
    icon: action === null ? IconCalendarCheck : IconChecklist,
    title: action ?? 'Review how it turned out',
    question,
    badge: dueBadge(due),
  };
}

/** What waits for me comes first, then what I have undertaken, then what I should know of. */
export function briefingItems({ sessions, commitments }: Briefing): BriefingItem[] {
  const waitsForMe = ({ need, isSeated }: Briefing['sessions'][number]) =>
    need === 'live' ? isSeated : need !== 'blocker';
  return [
    ...sessions.filter(waitsForMe).map(sessionItem),
    ...commitments.map(commitmentItem),
    ...sessions.filter((session) => !waitsForMe(session)).map(sessionItem),
  ];
}
