import { findPoint, type Point, type SessionState } from '@council/engine/view';
import { Markdown, MarkdownRun } from '@/ui/markdown';
import { SeatLabel } from '../seat-label';
import { Rating } from './rating';

interface PointProps {
  state: SessionState;
  point: Point;
  /** Words of it that a grounding check flagged. */
  marks?: readonly string[];
}

/** A point of any section: whom it is about, its rating, its words and its notes. */
export function PointText({ state, point, marks }: PointProps) {
  const { seatId, rating, text, notes = [] } = point;
  return (
    <div className="space-y-1">
      {(seatId || rating || text) && (
        <div className="flow-root">
          {(seatId || rating) && (
            <p className="float-start me-2 flex min-h-[1.625em] max-w-full items-center gap-2">
              {rating && <Rating>{rating}</Rating>}{' '}
              {seatId && <SeatLabel state={state} seatId={seatId} />}{' '}
            </p>
          )}
          {text && <Markdown marks={marks}>{text}</Markdown>}
        </div>
      )}
      {notes.map(({ name, label, text: noted }) => (
        <div key={name} className="flow-root">
          <p className="float-start me-1.5 leading-relaxed text-soft">{label}: </p>
          <Markdown marks={marks}>{noted}</Markdown>
        </div>
      ))}
    </div>
  );
}

/** The earlier point that this one is about, if it is about one. */
export function Quoted({ state, point }: PointProps) {
  const about = findPoint(state, point.on);
  if (!about) return null;
  const { rating, text = '' } = about.point;
  return (
    <blockquote dir="auto" className="mb-1 leading-relaxed text-soft">
      <SeatLabel state={state} seatId={about.by} /> {rating && <Rating>{rating}</Rating>}{' '}
      <MarkdownRun>{text}</MarkdownRun>
    </blockquote>
  );
}

/** What the conclusion made of a point: the call on a tension, the ruling on an attack. */
export function ChairsWord({ state, pointId }: { state: SessionState; pointId: string }) {
  const { sections = [], source } = state.conclusion ?? {};
  const point = sections.flatMap(({ points }) => points).find(({ on }) => on === pointId);
  if (!point) return null;
  return (
    <div className="mt-1.5 border-s-2 border-accent ps-2.5">
      <p className="text-xs font-medium text-accent">
        The {source}’s {point.rating ? 'ruling' : 'call'}
      </p>
      <PointText state={state} point={point} />
    </div>
  );
}
