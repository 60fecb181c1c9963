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

export type Briefing = Outputs['briefing']['read'];

export interface BriefingItem {
  key: string;
  href: string;
  icon: Icon;
  /** What is needed, and of which question. */
  title: string;
  question: string;
  /** Whose action it is, where it is not the reader's. */
  guest?: string;
  badge?: { text: string; tone: Tone };
  /** Where it is an action, which can be marked as done. */
  action?: { sessionId: string; place: number };
}

const names = new Intl.ListFormat('en');

type Session = Briefing['sessions'][number];

const BLOCKED = { text: 'Blocked', tone: 'bad' } as const;

/** Names the voters who blocked, and the rule seats that did. */
function blockerTitle({ blockers, ruleBlockers, isSigned }: Session): string {
  const voters = blockers.length > 0 && names.format(blockers);
  const rules = ruleBlockers.length > 0 && `the rules of ${names.format(ruleBlockers)}`;
  const by = [voters, rules].filter(Boolean).join(', and by ');
  if (isSigned) return `Signed over a block by ${by}`;
  return voters && !rules ? `${voters} blocked the motion` : `Blocked by ${by}`;
}

function sessionItem(session: Session): BriefingItem {
  const { id, need, question, phase, blockers, ruleBlockers, isSeated, isSigned } = session;
  const item = { key: id, href: phase === 'ended' ? `/s/${id}/record` : `/s/${id}`, question };
  const blocked = blockers.length + ruleBlockers.length > 0 ? BLOCKED : undefined;
  switch (need) {
    case 'signature':
      return { ...item, icon: IconSignature, title: 'Sign the decision', badge: blocked };
    case 'opening':
      return { ...item, icon: IconPencil, title: 'File your opening', badge: blocked };
    case 'blocker':
      return {
        ...item,
        icon: IconHandStop,
        title: blockerTitle(session),
        badge: isSigned ? { text: 'Blocker', tone: 'warn' } : blocked,
      };
    case 'live':
      return {
        ...item,
        icon: IconBroadcast,
        title: isSeated ? 'Go back to your seat' : 'A room is live',
        badge: blocked ?? { text: PHASE_NAMES[phase], tone: 'accent' },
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
  const { sessionId, place, due, action, question, guest } = commitment;
  return {
    key: `${sessionId} ${place}`,
    href: `/s/${sessionId}/record#${action === null ? 'outcome' : 'actions'}`,
    icon: action === null ? IconCalendarCheck : IconChecklist,
    title: action ?? 'Review how it turned out',
    question,
    guest,
    badge: dueBadge(due),
    action: action === null ? undefined : { sessionId, place },
  };
}

/** What waits for me comes first, then what I have undertaken, then what I should know of. */
export function briefingItems({ sessions, commitments }: Briefing): BriefingItem[] {
  const waitsForMe = ({ need, isSeated }: Session) =>
    need === 'live' ? isSeated : need !== 'blocker';
  return [
    ...sessions.filter(waitsForMe).map(sessionItem),
    ...commitments.map(commitmentItem),
    ...sessions.filter((session) => !waitsForMe(session)).map(sessionItem),
  ];
}
