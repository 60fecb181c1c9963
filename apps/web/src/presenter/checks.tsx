import {
  describeFired,
  floorTurn,
  goesByStages,
  openStage,
  pointsIn,
  roster,
  ruleCards,
  ruleSeats,
  seatName,
  type RuleCard,
  type SessionState,
} from '@council/engine/view';
import { useRoom } from '@/room/use-room';
import { DirectionBanner, StanceBadge } from '@/session/rules/stances';
import { SeatLabel } from '@/session/seat-label';
import { Badge } from '@/ui/badge';
import { MarkdownRun } from '@/ui/markdown';
import { Scroller } from '@/ui/scroller';

/** While rule seats read, and in a Review whenever the room has nothing else to attend to. */
export function showsChecks(state: SessionState): boolean {
  const { rules, phase, vote, ending } = state;
  if (!rules?.decides) return openStage(state)?.role === 'rules';
  if (phase === 'lobby') return roster(state).length === 0;
  if (phase === 'openings' || vote || ending || floorTurn(state)?.role === 'seat') return false;
  return phase !== 'deliberating' || goesByStages(state);
}

/** The direction once there is one, over what each rule seat has found so far. */
export function Checks() {
  const { state } = useRoom();
  const { rules, conclusion } = state;
  const cards = ruleCards(state);
  return (
    <Scroller label="Rule seats" className="space-y-3">
      {rules?.direction && (
        <DirectionBanner direction={rules.direction} className="rounded-lg px-4 py-3 text-lg">
          {conclusion?.recommendation}
        </DirectionBanner>
      )}
      <div className="grid gap-3 sm:grid-cols-2">
        {ruleSeats(state).map(({ id, charter }) => {
          const card = cards.find(({ seatId }) => seatId === id);
          return (
            <article
              key={id}
              aria-label={seatName(state, id)}
              className="rounded-lg border px-3 py-2"
            >
              <h2 className="flex items-center justify-between gap-2 text-lg">
                <SeatLabel state={state} seatId={id} />{' '}
                {card ? (
                  <StanceBadge stance={card.stance} className="text-sm!" />
                ) : (
                  <Badge className="text-sm!">Not checked</Badge>
                )}
              </h2>
              <p dir="auto" className="mt-1 line-clamp-4 text-base leading-snug">
                {card ? decisive(card) : <span className="text-soft">{charter}</span>}
              </p>
            </article>
          );
        })}
      </div>
    </Scroller>
  );
}

export function CouldStop() {
  const { state } = useRoom();
  const points = state.conclusion ? pointsIn(state.conclusion, 'couldStop') : [];
  if (points.length === 0) return null;
  return (
    <div className="not-last:mb-3">
      <h2 className="mb-2 font-semibold text-warn">Could stop this</h2>
      <ul className="divide-y rounded-lg border bg-surface">
        {points.map(({ seatId, rating, text = '' }, index) => (
          <li key={index} className="px-3 py-2">
            <p dir="auto" className="text-base leading-snug font-medium">
              <MarkdownRun>{text}</MarkdownRun>
            </p>
            {seatId && (
              <p className="text-soft">
                <bdi>{seatName(state, seatId)}</bdi> {rating && <Badge tone="warn">{rating}</Badge>}
              </p>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

const decisive = ({ stance, fired, verdict }: RuleCard): string =>
  stance
    ? fired
        .filter((rule) => rule.stance === stance)
        .map(describeFired)
        .join(' ')
    : `${verdict}.`;
