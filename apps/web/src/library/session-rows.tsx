import { plural, protocolName } from '@council/engine/view';
import Link from 'next/link';
import type { Outputs } from '@/api/trpc';
import { briefAnchor, sessionHref } from '@/record/address';
import { saidAnchor } from '@/session/anchors';
import { StatusBadge } from '@/session/status-badge';
import { Badge } from '@/ui/badge';
import { daysFromToday, formatMoment } from '@/ui/dates';
import { ReviewBadge } from './review-badge';

type Session = Outputs['sessions']['list']['sessions'][number];
type Excerpt = Session['found']['excerpts'][number];

const names = new Intl.ListFormat('en-GB');

interface Source {
  name: string;
  anchor: string | ((key: string) => string);
}

/** What each kind of passage is called, and the part of the record that shows it. */
const SOURCES: Record<Excerpt['kind'], Source> = {
  question: { name: 'Question', anchor: 'decision' },
  motion: { name: 'Decision', anchor: 'decision' },
  decision: { name: 'Decision', anchor: 'decision' },
  blocker: { name: 'Blocker', anchor: 'rules' },
  action: { name: 'Action', anchor: 'actions' },
  conclusion: { name: 'Conclusion', anchor: 'conclusion' },
  dissent: { name: 'Dissent', anchor: 'dissent' },
  review: { name: 'Outcome review', anchor: 'outcome' },
  said: { name: 'Transcript', anchor: saidAnchor },
  brief: { name: 'Brief', anchor: (key) => briefAnchor(Number.parseInt(key, 10)) },
};

function anchorOf({ kind, key }: Excerpt): string {
  const { anchor } = SOURCES[kind];
  return typeof anchor === 'string' ? anchor : anchor(key);
}

export function SessionRows({ sessions }: { sessions: Session[] }) {
  return (
    <ul className="divide-y overflow-hidden rounded-lg border bg-surface">
      {sessions.map((session) => (
        <li key={session.id}>
          <Heading {...session} />
          {session.found.excerpts.length > 0 && <Excerpts {...session} />}
        </li>
      ))}
    </ul>
  );
}

function Heading(session: Session) {
  const { id, question, motion, found, status, label, outcome, dissenters, reviewDue, tags } =
    session;
  const { councilName, protocol, seats, moderator, openedAt } = session;
  const council = councilName ?? protocolName(protocol);
  const facts = [council, plural(seats, 'seat'), moderator, formatMoment(openedAt)];
  return (
    <Link
      href={sessionHref(id, status)}
      className="flex gap-x-4 gap-y-2 px-4 py-3 -outline-offset-2 hover:bg-wash/60 max-sm:flex-col sm:items-start sm:justify-between"
    >
      <span className="min-w-0 space-y-0.5">
        <span dir="auto" className="line-clamp-2 w-fit font-medium">
          {found.question ? <Runs runs={found.question} /> : question}
        </span>
        {motion && (
          <span dir="auto" className="line-clamp-2 w-fit text-ink/80">
            {found.motion ? <Runs runs={found.motion} /> : motion}
          </span>
        )}
        {motion && dissenters.length > 0 && (
          <span className="line-clamp-1 text-xs text-warn">
            Dissent from <bdi>{names.format(dissenters)}</bdi>
          </span>
        )}
        <span className="block text-xs text-soft">
          {facts.filter(Boolean).join(' · ')}
          {tags.length > 0 && ' ·'}
          {tags.map((tag) => (
            <span key={tag}>
              {' '}
              <bdi className="me-1 inline-block">#{tag}</bdi>
            </span>
          ))}
        </span>
      </span>
      <span className="flex shrink-0 flex-wrap gap-1.5">
        <StatusBadge kind={status} label={label} />
        {outcome && outcome !== 'unreviewed' && <ReviewBadge outcome={outcome} />}
        {reviewDue && reviewDue <= daysFromToday(0) && <Badge tone="warn">Review due</Badge>}
      </span>
    </Link>
  );
}

function Excerpts({ id, found: { excerpts, more } }: Session) {
  return (
    <ul className="mx-4 mb-3 border-l-2">
      {excerpts.map((excerpt) => (
        <li key={`${excerpt.kind} ${excerpt.key}`}>
          <Link
            href={`/s/${id}/record#${anchorOf(excerpt)}`}
            className="block gap-3 rounded-r-md py-1.5 pr-2 pl-3 hover:bg-wash/60 sm:flex"
          >
            <span className="block shrink-0 truncate text-xs leading-5 text-soft sm:w-36">
              {SOURCES[excerpt.kind].name}
              {excerpt.speaker && (
                <>
                  {' · '}
                  <bdi>{excerpt.speaker}</bdi>
                </>
              )}
            </span>{' '}
            <span dir="auto" className="block min-w-0">
              <Runs runs={excerpt.runs} />
            </span>
          </Link>
        </li>
      ))}
      {more > 0 && (
        <li className="py-1 pl-3 text-xs text-soft">
          {plural(more, 'more passage')} in the record
        </li>
      )}
    </ul>
  );
}

function Runs({ runs }: Pick<Excerpt, 'runs'>) {
  return runs.map(({ text, hit }, index) =>
    hit ? (
      <mark key={index} className="font-semibold no-underline">
        {text}
      </mark>
    ) : (
      text
    ),
  );
}
