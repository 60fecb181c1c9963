import { plural, type Step } from '@council/engine/view';
import { clsx } from 'clsx';
import { memo, useId } from 'react';
import { ARROW, drawWithin, type Size } from './layout';

const [NARROW, WIDE] = [324, 672];

/** Steps are read afresh from the state at every event, and laying them out is the slow part. */
const isSame = (a: { steps: readonly Step[] }, b: typeof a) =>
  JSON.stringify(a) === JSON.stringify(b);

/** A plan as a dependency graph. The list of steps beside it says the same in words. */
export const PlanGraph = memo(function PlanGraph({ steps }: { steps: readonly Step[] }) {
  if (steps.every(({ dependsOn }) => dependsOn.length === 0)) return null;
  return (
    <div className="@container break-inside-avoid">
      <div className="rounded-lg bg-page px-2 py-4 print:bg-surface">
        <Drawn steps={steps} within={NARROW} className="@xl:hidden" />
        <Drawn steps={steps} within={WIDE} className="@max-xl:hidden" />
      </div>
    </div>
  );
}, isSame);

interface DrawnProps {
  steps: readonly Step[];
  within: number;
  className: string;
}

function Drawn({ steps, within, className }: DrawnProps) {
  const arrow = useId();
  const { size, width, height, boxes, paths } = drawWithin(steps, within);
  return (
    <svg
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn here, in the page's colours
      role="img"
      aria-label={`Dependency graph of ${plural(steps.length, 'step')}. The list says what each one waits for.`}
      viewBox={`-1 -1 ${width + 2} ${height + 2}`}
      width={width + 2}
      className={clsx('mx-auto h-auto max-w-full print:max-h-[90vh]', className)}
    >
      <marker id={arrow} markerUnits="userSpaceOnUse" orient="auto" overflow="visible">
        <path d={`M0,-3.5 L${ARROW},0 L0,3.5z`} className="fill-soft" />
      </marker>
      {paths.map((path) => (
        <path
          key={path}
          d={path}
          markerEnd={`url(#${arrow})`}
          className="fill-none stroke-soft/70"
        />
      ))}
      {boxes.map((box, index) => (
        <foreignObject key={index} {...box}>
          {steps[index] && <Node step={steps[index]} number={index + 1} size={size} />}
        </foreignObject>
      ))}
    </svg>
  );
}

function Node({ step: { title, role }, number, size }: { step: Step; number: number; size: Size }) {
  const frame = 'size-full border border-edge bg-surface text-xs leading-[15px]';
  if (size === 'dot') {
    return (
      <div
        title={title}
        className={clsx(frame, 'grid place-items-center rounded-full font-semibold text-accent')}
      >
        {number}
      </div>
    );
  }
  return (
    <div
      title={title}
      className={clsx(
        frame,
        'flex flex-col justify-center gap-0.5 rounded-md',
        size === 'card' ? 'px-2.5' : 'px-1.5',
      )}
    >
      <p className="truncate text-soft">
        <span className="mr-1.5 font-semibold text-accent">{number}</span>
        <bdi>{role}</bdi>
      </p>
      <p
        dir="auto"
        className={clsx('font-medium', size === 'card' ? 'line-clamp-2' : 'line-clamp-3')}
      >
        {title}
      </p>
    </div>
  );
}
