import {
  DIRECTIONS,
  POLICY,
  type Conclusion,
  type Direction,
  type SessionState,
} from '@council/engine/view';
import { clsx } from 'clsx';
import { Markdown } from '@/ui/markdown';
import { SectionList } from '../sections/section-list';
import { DirectionBanner } from './stances';

interface DirectionTextProps {
  state: SessionState;
  conclusion: Conclusion;
  direction: Direction;
}

/** A conclusion that follows from the rules: what code found, the chair's why, and what it all rests on. */
export function DirectionText({ state, conclusion, direction }: DirectionTextProps) {
  const { recommendation, reasoning, sections = [] } = conclusion;
  const list = (names: string[], className: string) => (
    <SectionList
      state={state}
      sections={sections.filter(({ name }) => names.includes(name))}
      className={className}
    />
  );
  return (
    <div className="@container space-y-4">
      <DirectionBanner direction={direction} className="rounded-md px-3.5 py-3">
        {recommendation}
      </DirectionBanner>
      <Markdown>{reasoning}</Markdown>
      {list(['risks', 'conflicts'], '')}
      {list(
        ['couldStop'],
        'break-inside-avoid rounded-md border border-warn/40 px-3.5 py-3 [&_dt]:text-sm [&_dt]:font-semibold [&_dt]:text-warn',
      )}
      {list(['unchecked'], '')}
      {list(['assumptions', 'leftOut'], 'border-t pt-4 text-[13px] @lg:grid-cols-2')}
    </div>
  );
}

export const POLICY_TITLE = 'How the direction is reached';

export function Policy({ direction }: { direction?: Direction }) {
  return (
    <div className="space-y-2 leading-relaxed text-soft">
      <p>{POLICY}</p>
      <ol className="list-inside list-decimal break-inside-avoid">
        {Object.entries(DIRECTIONS).map(([id, { name, when }]) => (
          <li
            key={id}
            aria-current={id === direction || undefined}
            className={clsx(
              'rounded px-2 py-0.5 [print-color-adjust:exact]',
              id === direction && 'bg-accent-wash text-ink',
            )}
          >
            <span className="font-medium text-ink">{name}.</span> {when}
          </li>
        ))}
      </ol>
    </div>
  );
}
