import { IconCheck, IconCircleCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { StatusButton } from '@/follow-up/status-button';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Loaded } from '@/ui/query-states';
import { Section } from '@/ui/section';
import { briefingItems, type BriefingItem } from './briefing-items';
import { Stances } from './stances';
import { useWorkspace } from './use-workspace';

const SHOWN_AT_FIRST = 6;

/** The button that was pressed has left the page, with its action. */
const takeFocus = (button: HTMLButtonElement | null) => button?.focus({ preventScroll: true });

export function Briefing({ refreshMs }: { refreshMs: number }) {
  const { workspaceId } = useWorkspace();
  const briefing = useQuery(
    useTRPC().briefing.read.queryOptions({ workspaceId }, { refetchInterval: refreshMs }),
  );
  const [done, setDone] = useState<BriefingItem>();
  return (
    <>
      <Section title="Your briefing">
        <Loaded query={briefing}>
          {(read) => <Items items={briefingItems(read)} onDone={setDone} />}
        </Loaded>
        <div aria-live="polite">
          {done?.action && (
            <div className="mt-2 flex flex-wrap items-center gap-2 px-4 text-soft">
              <p className="min-w-0 flex-1 truncate">
                Marked as done: <bdi>{done.title}</bdi>
              </p>
              <StatusButton
                key={done.key}
                ref={takeFocus}
                tone="quiet"
                action={done.action}
                status="open"
                onStored={() => setDone(undefined)}
              >
                Undo
              </StatusButton>
            </div>
          )}
        </div>
      </Section>
      {briefing.data && <Stances sets={briefing.data.stances} />}
    </>
  );
}

function Items({ items, onDone }: { items: BriefingItem[]; onDone: (item: BriefingItem) => void }) {
  const [isWhole, setWhole] = useState(false);
  if (items.length === 0) {
    return (
      <p className="flex items-center gap-3 rounded-lg border bg-surface px-4 py-3 text-soft">
        <IconCircleCheck aria-hidden /> Nothing needs you now.
      </p>
    );
  }
  return (
    <>
      <ul className="divide-y overflow-hidden rounded-lg border bg-surface">
        {(isWhole ? items : items.slice(0, SHOWN_AT_FIRST)).map((item) => (
          <Item key={item.key} item={item} onDone={() => onDone(item)} />
        ))}
      </ul>
      {items.length > SHOWN_AT_FIRST && (
        <Button tone="quiet" small className="mt-2" onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show ${items.length - SHOWN_AT_FIRST} more`}
        </Button>
      )}
    </>
  );
}

function Item({ item, onDone }: { item: BriefingItem; onDone: () => void }) {
  const { href, icon: Icon, title, question, guest, badge, action } = item;
  const { workspace } = useWorkspace();
  return (
    <li className="relative flex flex-wrap items-center justify-end gap-x-3 gap-y-1.5 px-4 py-2.5 hover:bg-wash/60">
      <Link
        href={href}
        className="flex min-w-0 flex-1 basis-64 items-center gap-3 outline-none after:absolute after:inset-0 after:-outline-offset-2 after:outline-accent focus-visible:after:outline-2"
      >
        <Icon className="text-soft" aria-hidden />
        <span className="min-w-0 flex-1">
          <span dir="auto" className="line-clamp-2 font-medium">
            {title}
          </span>
          <span dir="auto" className="mt-0.5 line-clamp-2 text-xs text-soft">
            {guest && (
              <>
                Owed by <bdi>{guest}</bdi>, a guest ·{' '}
              </>
            )}
            {question}
          </span>
        </span>
      </Link>
      {badge && (
        <Badge tone={badge.tone} className="shrink-0">
          {badge.text}
        </Badge>
      )}
      {action && workspace.can.convene && (
        <StatusButton
          action={action}
          status="done"
          onStored={onDone}
          aria-label={`Mark as done: ${title}`}
          className="relative"
        >
          <IconCheck /> Mark as done
        </StatusButton>
      )}
    </li>
  );
}
