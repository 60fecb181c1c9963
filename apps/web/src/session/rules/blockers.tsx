import { blockersOn, ruleCards, type SessionState } from '@council/engine/view';
import { IconHandStop } from '@tabler/icons-react';

/** What the rules forbid, for wherever a decision is made or read. */
export function Blockers({ state }: { state: SessionState }) {
  const blocking = ruleCards(state).filter(({ stance }) => stance === 'blocker');
  if (blocking.length === 0) return null;
  return (
    <ul
      aria-label="Blockers"
      className="space-y-1 rounded-md bg-bad-wash px-3 py-2 text-bad [print-color-adjust:exact]"
    >
      {blocking.map((card) => (
        <li key={card.seatId} className="flex gap-2">
          <IconHandStop aria-hidden className="mt-0.5" />
          <p className="min-w-0">
            <strong className="font-semibold">
              <bdi>{card.name}</bdi>’s rules block this:
            </strong>{' '}
            <bdi>{blockersOn(card)}</bdi>
          </p>
        </li>
      ))}
    </ul>
  );
}
