import { IconLink } from '@tabler/icons-react';
import { createContext, use } from 'react';

interface Anchoring {
  /** The id of what the reader was sent to. */
  target?: string;
  /** The record's path, from any other page. */
  record?: string;
}

/** Absent in the room, whose turns have no address. */
export const Anchors = createContext<Anchoring | undefined>(undefined);

export const saidAnchor = (statementId: string) => `said-${statementId}`;
export const isSaidAnchor = (anchor?: string) => anchor?.startsWith(saidAnchor(''));

const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: 'start' });

/**
 * Makes an element a link's target. The browser cannot: it looks for one before the record has
 * loaded, and before a deeper depth has been drawn.
 */
export function useAnchor(id: string | undefined) {
  const anchors = use(Anchors);
  const isTarget = id !== undefined && id === anchors?.target;
  const anchor = isTarget ? { id, ref: bringIntoView, 'data-target': '' } : { id: anchors && id };
  return { isTarget, anchor };
}

/** The address of a turn or a remark. Following it puts that in the address bar, to be copied. */
export function TurnLink({ statementId, name }: { statementId: string; name: string }) {
  const anchors = use(Anchors);
  if (!anchors) return null;
  return (
    <a
      href={`${anchors.record ?? ''}#${saidAnchor(statementId)}`}
      aria-label={`Link to what ${name} said`}
      title="Link to this turn"
      className="grid size-6 shrink-0 place-items-center rounded text-soft/70 hover:bg-wash hover:text-ink print:hidden"
    >
      <IconLink aria-hidden className="size-3.5!" />
    </a>
  );
}
