import {
  blockersOn,
  ruleCards,
  ruleSeats,
  seatName,
  type RuleCard,
  type SessionState,
} from '@council/engine/view';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { describeFormer, DirectionBanner, StanceBadge } from './stances';

interface RuleStandingProps {
  state: SessionState;
  large?: boolean;
  /** What the room offers to do about it. */
  children?: ReactNode;
}

/** The board's account of the rules: the direction if they give one, each stance, and why any seat blocks. */
export function RuleStanding({ state, large, children }: RuleStandingProps) {
  const { rules } = state;
  if (!rules) return null;
  const cards = ruleCards(state);
  const size = large ? 'text-sm!' : undefined;
  return (
    <div
      className={clsx(
        'overflow-hidden rounded-lg border bg-surface not-last:mb-3',
        large && 'text-base',
      )}
    >
      {rules.direction && (
        <DirectionBanner
          direction={rules.direction}
          was={rules.formerDirection}
          className="border-b px-3 py-2.5"
        />
      )}
      <ul aria-label="Stances" className="divide-y">
        {ruleSeats(state).map(({ id }) => {
          const card = cards.find(({ seatId }) => seatId === id);
          return (
            <li key={id} aria-label={seatName(state, id)} className="px-3 py-2">
              <p className="flex items-center gap-2">
                <bdi className="min-w-0 flex-1 truncate font-medium">{seatName(state, id)}</bdi>{' '}
                {card?.was !== undefined && (
                  <span className={clsx('text-xs text-soft', size)}>
                    {describeFormer(card.was)}
                  </span>
                )}{' '}
                {card ? (
                  <StanceBadge stance={card.stance} className={size} />
                ) : (
                  <Badge className={size}>Not checked</Badge>
                )}
              </p>
              {card && <Note card={card} className={clsx('mt-1 text-xs', size)} />}
            </li>
          );
        })}
      </ul>
      <div className="border-t p-1 empty:hidden">{children}</div>
    </div>
  );
}

function Note({ card, className }: { card: RuleCard; className: string }) {
  if (card.stance === null) return <p className={clsx('text-soft', className)}>{card.verdict}.</p>;
  if (card.stance !== 'blocker') return null;
  return (
    <p dir="auto" className={clsx('text-bad', className)}>
      {blockersOn(card)}
    </p>
  );
}
