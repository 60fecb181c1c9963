import { findPoint, pointId, stepsIn, type Section, type SessionState } from '@council/engine/view';
import { clsx } from 'clsx';
import { StepList } from '../plan/step-list';
import { ChairsWord, PointText, Quoted } from './point-text';
import { isTabular, SeatTable } from './seat-table';

interface SectionListProps {
  state: SessionState;
  sections: readonly Section[];
  /** The turn that they are from. The conclusion's have none. */
  turnId?: string;
  marks?: readonly string[];
  className?: string;
}

/** The sections of any typed answer, laid out by their shape alone. */
export function SectionList({ sections, className, ...rest }: SectionListProps) {
  if (sections.length === 0) return null;
  return (
    <dl className={clsx('grid grid-cols-1 gap-x-6 gap-y-3', className)}>
      {sections.map((section) => (
        <div
          key={section.name}
          className={clsx(
            isOneWord(section) && 'flex flex-wrap items-center gap-x-2 [&>dt]:mb-0',
            isTabular(section) && 'col-span-full',
          )}
        >
          <dt className="mb-1 break-after-avoid text-xs font-medium text-soft">{section.title}</dt>
          <dd>
            {isTabular(section) ? (
              <SeatTable state={rest.state} section={section} />
            ) : section.name === 'steps' ? (
              <StepList steps={stepsIn({ sections })} />
            ) : (
              <Points section={section} {...rest} />
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** A section that is only a rating, such as a verdict. */
export const isOneWord = ({ points: [first, second] }: Section): boolean =>
  first !== undefined && !second && !first.text && !first.notes && !first.seatId && !first.on;

function Points({
  state,
  section: { name, points },
  turnId,
  marks,
}: { section: Section } & Omit<SectionListProps, 'sections'>) {
  const isPlain = points.every(({ rating, seatId, on }) => !rating && !seatId && !on);
  return (
    <ul
      className={clsx(
        'marker:text-edge',
        points.some(({ notes, on }) => notes || on) ? 'space-y-3' : 'space-y-1.5',
        isPlain && points.length > 1 && 'list-disc ps-4',
      )}
    >
      {points.map((point, index) => (
        <li key={index} className="break-inside-avoid">
          <Quoted state={state} point={point} />
          <div className={clsx(findPoint(state, point.on) && 'border-s-2 border-accent ps-2.5')}>
            <PointText state={state} point={point} marks={marks} />
          </div>
          {turnId && <ChairsWord state={state} pointId={pointId(turnId, name, index)} />}
        </li>
      ))}
    </ul>
  );
}
