import {
  DIRECTIONS,
  POLICY,
  type Conclusion,
  type Direction,
  type SessionState,
} from '@council/engine/view';
import { clsx } from 'clsx';
import { use, type ReactNode } from 'react';
import { Markdown } from '@/ui/markdown';
import { Summary } from '@/ui/summary';
import { InRoom } from '../in-room';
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
  const inRoom = use(InRoom);
  const list = (names: string[], className: string) => (
    <SectionList
      state={state}
      sections={sections.filter(({ name }) => names.includes(name))}
      className={className}
    />
  );
  const limits = list(['assumptions', 'leftOut'], 'text-[13px] @lg:grid-cols-2');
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
      {/* The room keeps to its end, so open lists here would push the direction out of sight. */}
      {inRoom ? (
        <div className="space-y-1.5 border-t pt-3">
          <Fold title="Assumptions, and matters left out">{limits}</Fold>
          <Fold title={POLICY_TITLE}>
            <Policy direction={direction} />
          </Fold>
        </div>
      ) : (
        <div className="border-t pt-4">{limits}</div>
      )}
    </div>
  );
}

function Fold({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details className="text-[13px]">
      <Summary className="py-0.5 font-medium">{title}</Summary>
      <div className="py-2">{children}</div>
    </details>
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
