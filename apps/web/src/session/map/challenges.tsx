import {
  clip,
  seatName,
  type ChallengeMade,
  type SeatCard,
  type SessionState,
} from '@council/engine/view';
import { IconArrowRight } from '@tabler/icons-react';
import { useId } from 'react';
import { SeatLabel } from '../seat-label';

interface ChallengesProps {
  state: SessionState;
  cards: readonly SeatCard[];
  challenges: readonly ChallengeMade[];
}

/** The list says it all. The ring beside it shows at a glance who drew fire. */
export function Challenges(props: ChallengesProps) {
  const { state, challenges } = props;
  return (
    <div className="grid break-inside-avoid grid-cols-1 items-center gap-x-6 gap-y-2 @2xl:grid-cols-[17rem_minmax(0,1fr)]">
      <Ring {...props} />
      <ul aria-label="Who challenged whom" className="divide-y text-xs leading-relaxed">
        {[...new Set(challenges.map(({ from }) => from))].map((seatId) => (
          <li
            key={seatId}
            className="grid grid-cols-[6.75rem_minmax(0,1fr)] items-start gap-x-2 py-1.5"
          >
            <SeatLabel state={state} seatId={seatId} />
            <div>
              {challenges
                .filter(({ from }) => from === seatId)
                .map(({ id, to, gist }) => (
                  <p key={id} className="flex gap-1.5">
                    <IconArrowRight aria-hidden className="mt-[3px] size-3.5! text-soft" />
                    <span className="min-w-0">
                      <span className="sr-only"> challenged </span>
                      <bdi className="font-medium">{seatName(state, to)}</bdi>:{' '}
                      <bdi className="text-soft">{gist}</bdi>
                    </span>
                  </p>
                ))}
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}

const RADIUS = 92;
/** How far short of a seat an arrow stops, and how far it bows so that a reply has a path of its own. */
const GAP = 11;
const BOW = 0.09;
const NAME_CHARACTERS = 16;

interface Spot {
  x: number;
  y: number;
}

function Ring({ cards, challenges }: ChallengesProps) {
  const head = useId();
  const spotOf = (seatId: string): Spot => {
    const angle = (2 * Math.PI * cards.findIndex((card) => card.seatId === seatId)) / cards.length;
    return { x: RADIUS * Math.sin(angle), y: -RADIUS * Math.cos(angle) };
  };
  const seated = new Set(cards.map(({ seatId }) => seatId));
  return (
    <svg
      aria-hidden
      viewBox="-165 -125 330 250"
      className="mx-auto w-full max-w-xs overflow-visible"
    >
      <marker id={head} refX="5" refY="3" markerWidth="6" markerHeight="6" orient="auto">
        <path d="M0 0 6 3 0 6z" className="fill-soft" />
      </marker>
      {challenges
        .filter(({ from, to }) => seated.has(from) && seated.has(to))
        .map(({ id, from, to }) => (
          <path
            key={id}
            d={arrow(spotOf(from), spotOf(to))}
            markerEnd={`url(#${head})`}
            className="fill-none stroke-soft/60"
          />
        ))}
      {cards.map(({ seatId, name, byPerson, empty }) => {
        const { x, y } = spotOf(seatId);
        const fill = empty ? 'fill-none stroke-soft' : byPerson ? 'fill-ink' : 'fill-accent';
        const isAtSide = Math.abs(y) < RADIUS * 0.99;
        return (
          <g key={seatId} transform={`translate(${x} ${y})`}>
            {byPerson ? (
              <circle r="5.5" className={fill} />
            ) : (
              <path d="M0-6 6 0 0 6-6 0z" className={fill} />
            )}
            <text
              x={isAtSide ? Math.sign(x) * 11 : 0}
              y={isAtSide ? 0 : Math.sign(y) * 17}
              textAnchor={isAtSide ? (x > 0 ? 'start' : 'end') : 'middle'}
              dominantBaseline="central"
              className="fill-ink text-xs font-medium"
            >
              {clip(name, NAME_CHARACTERS)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

function arrow(from: Spot, to: Spot): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = { x: from.x + dx / 2 - dy * BOW, y: from.y + dy / 2 + dx * BOW };
  const nearer = ({ x, y }: Spot) => {
    const share = GAP / Math.hypot(bend.x - x, bend.y - y);
    return `${x + (bend.x - x) * share} ${y + (bend.y - y) * share}`;
  };
  return `M${nearer(from)} Q${bend.x} ${bend.y} ${nearer(to)}`;
}
