import { IconCircleCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Loaded } from '@/ui/query-states';
import { Section } from '@/ui/section';
import { briefingItems, type BriefingItem } from './briefing-items';
import { Stances } from './stances';
import { useWorkspace } from './use-workspace';

const SHOWN_AT_FIRST = 6;

export function Briefing({ refreshMs }: { refreshMs: number }) {
  const { workspaceId } = useWorkspace();
  const briefing = useQuery(
    useTRPC().briefing.read.queryOptions({ workspaceId }, { refetchInterval: refreshMs }),
  );
  return (
    <>
      <Section title="Your briefing">
        <Loaded query={briefing}>{(read) => <Items items={briefingItems(read)} />}</Loaded>
      </Section>
      {briefing.data && <Stances sets={briefing.data.stances} />}
    </>
  );
}

function Items({ items }: { items: BriefingItem[] }) {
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
        {(isWhole ? items : items.slice(0, SHOWN_AT_FIRST)).map(({ key, ...item }) => (
          <Item key={key} {...item} />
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

function Item({ href, icon: Icon, title, question, badge }: Omit<BriefingItem, 'key'>) {
  return (
    <li>
      <Link
        href={href}
        className="flex items-center gap-3 px-4 py-2.5 -outline-offset-2 hover:bg-wash/60"
      >
        <Icon className="text-soft" aria-hidden />
        <span className="min-w-0 flex-1">
          <span dir="auto" className="line-clamp-2 font-medium">
            {title}
          </span>
          <span dir="auto" className="mt-0.5 line-clamp-2 text-xs text-soft">
            {question}
          </span>
        </span>
        {badge && (
          <Badge tone={badge.tone} className="shrink-0">
            {badge.text}
          </Badge>
        )}
      </Link>
    </li>
  );
}
