import {
  boardOf,
  optionLabel,
  roundName,
  seatName,
  type Declaration,
  type SessionState,
} from '@council/engine/view';
import { clsx } from 'clsx';
import { saidAnchor } from '@/session/anchors';
import { SeatMark } from '@/session/seat-mark';
import { layOut, lineThrough, type Stop } from './layout';

const ROW_PX = 24;
/** With more rounds than fit on a phone, only some are named, and only first positions and changes marked. */
const MOST_NAMED = 4;
const MOST_MARKED = 8;

const percent = (share: number) => `${share * 100}%`;

/** Drawn in shares of its width, so that it needs no measuring and prints as it is. */
export function MovementChart({
  state,
  declarations,
}: {
  state: SessionState;
  declarations: readonly Declaration[];
}) {
  const optionIds = state.options.map(({ id }) => id);
  const { rounds, lanes, rows, paths } = layOut(optionIds, declarations);
  const standing = boardOf(state).flatMap(({ backers }) => backers.map(({ seatId }) => seatId));
  const namedEvery = Math.ceil(rounds.length / MOST_NAMED);
  const isMarked = ({ declaration }: Stop, index: number) =>
    rounds.length <= MOST_MARKED || index === 0 || declaration.changedFrom;

  return (
    <figure className="break-inside-avoid text-xs [--names:6.5rem] [print-color-adjust:exact] sm:[--names:11rem]">
      <div aria-hidden className="relative me-(--names) h-6 text-soft">
        {rounds.map(
          (round, column) =>
            column % namedEvery === 0 && (
              <span
                key={round}
                className={clsx('absolute truncate', namedEvery === 1 && 'text-center')}
                style={{
                  left: percent(column / rounds.length),
                  width: percent(namedEvery / rounds.length),
                }}
              >
                {roundName(state, round)}
              </span>
            ),
        )}
      </div>
      <div className="relative">
        {lanes.map(({ optionId, seatIds }) => (
          <div
            key={optionId}
            className="rounded-md border-b-4 border-surface bg-page"
            style={{ height: (1 + seatIds.length) * ROW_PX }}
          >
            <p
              dir="auto"
              className="relative z-1 w-fit max-w-full truncate rounded-md bg-page/85 px-2.5 pt-1.5 font-semibold"
            >
              {optionLabel(state, optionId)}
            </p>
          </div>
        ))}
        <div className="absolute inset-0 me-(--names) -translate-y-1.5">
          <svg
            aria-hidden
            viewBox={`0 -0.5 1 ${rows}`}
            preserveAspectRatio="none"
            className="size-full fill-none"
          >
            {paths.map(({ seatId, stops }) => (
              <path
                key={seatId}
                d={lineThrough(stops)}
                vectorEffect="non-scaling-stroke"
                strokeWidth={stops.some(({ declaration }) => declaration.changedFrom) ? 2 : 1}
                strokeDasharray={standing.includes(seatId) ? undefined : '3 4'}
                className={stops[0]?.declaration.byPerson ? 'stroke-ink/45' : 'stroke-accent/60'}
              />
            ))}
          </svg>
          {paths.map(({ seatId, stops }) => (
            <div key={seatId}>
              {stops.filter(isMarked).map((stop) => (
                <Mark key={stop.declaration.statementId} state={state} {...stop} />
              ))}
              <p
                className="absolute left-full w-(--names) truncate px-2 leading-6"
                style={{ top: (stops.at(-1)?.row ?? 0) * ROW_PX }}
              >
                <bdi>{seatName(state, seatId)}</bdi>
              </p>
            </div>
          ))}
        </div>
      </div>
      <figcaption className="mt-1.5 flex flex-wrap items-center gap-x-1.5 text-soft">
        <SeatMark kind="person" /> <span className="me-2">People</span> <SeatMark kind="model" />{' '}
        <span className="me-2">AI</span>{' '}
        {paths.some(({ seatId }) => !standing.includes(seatId)) && (
          <span className="me-2">
            A dashed line is a seat that withdrew, ended empty or was removed.
          </span>
        )}{' '}
        <span className="print:hidden">Each mark leads to its turn.</span>
      </figcaption>
    </figure>
  );
}

function Mark({ state, declaration, x, row }: Stop & { state: SessionState }) {
  const { seatId, statementId, optionId, round = 0, byPerson, confidence } = declaration;
  const backed = `${seatName(state, seatId)} backed “${optionLabel(state, optionId)}”`;
  const label = `${roundName(state, round)}: ${backed}${confidence ? `, with ${confidence} confidence` : ''}`;
  return (
    <a
      href={`#${saidAnchor(statementId)}`}
      aria-label={label}
      title={label}
      className="absolute grid size-6 -translate-x-1/2 place-items-center rounded-full hover:bg-accent/15"
      style={{ left: percent(x), top: row * ROW_PX }}
    >
      <SeatMark kind={byPerson ? 'person' : 'model'} />
    </a>
  );
}
