import type { Count, Figures as FiguresData } from '@council/engine/view';
import { Fragment, type ReactNode } from 'react';

const total = ({ people, ai }: Count) => people + ai;

/** People's share of a figure is always told apart from the AI seats'. */
const bySide = ({ people, ai }: Count) =>
  [people > 0 && `${people} ${people === 1 ? 'person' : 'people'}`, ai > 0 && `${ai} AI`]
    .filter(Boolean)
    .join(', ');

const byWhom = ({ people, ai }: Count) =>
  [people > 0 && `${people} by people`, ai > 0 && `${ai} by AI`].filter(Boolean);

export function Figures({ figures }: { figures: FiguresData }) {
  const { split, challenges, retractions, dissents } = figures;
  return (
    <dl className="grid break-inside-avoid grid-cols-3 gap-x-4 gap-y-3 rounded-lg border p-3 @xl:grid-cols-5">
      <Figure
        name="Split"
        value={split.map(total).join('–') || 'None'}
        notes={split.map((side) => (
          <Fragment key={side.optionId}>
            <bdi>{side.label}</bdi>: {bySide(side)}
          </Fragment>
        ))}
        className="col-span-3 @xl:col-span-2"
      />
      <Figure name="Challenges" value={total(challenges)} notes={byWhom(challenges)} />
      <Figure name="Retractions" value={total(retractions)} notes={byWhom(retractions)} />
      <Figure name="Open dissents" value={total(dissents)} notes={byWhom(dissents)} />
    </dl>
  );
}

interface FigureProps {
  name: string;
  value: string | number;
  notes: ReactNode[];
  className?: string;
}

function Figure({ name, value, notes, className }: FigureProps) {
  return (
    <div className={className}>
      <dt className="text-xs text-soft">{name}</dt>
      <dd className="text-xl font-semibold tracking-tight tabular-nums">{value}</dd>
      {notes.map((note, index) => (
        <dd key={index} className="text-xs text-soft">
          {note}
        </dd>
      ))}
    </div>
  );
}
