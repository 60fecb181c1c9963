import { stepNumbers, type Step } from '@council/engine/view';
import { Markdown } from '@/ui/markdown';

export function StepList({ steps }: { steps: readonly Step[] }) {
  return (
    <ol aria-label="Steps" className="@container divide-y">
      {steps.map(({ title, description, role, dependsOn }, index) => (
        <li
          key={index}
          className="grid break-inside-avoid grid-cols-[1.5rem_minmax(0,1fr)] items-baseline gap-y-0.5 py-2 @lg:grid-cols-[1.5rem_minmax(0,1fr)_auto]"
        >
          <span className="text-xs font-semibold text-accent tabular-nums">{index + 1}</span>
          <p dir="auto" className="font-medium">
            {title}
          </p>
          <p className="col-start-2 text-xs text-soft @lg:col-start-3 @lg:max-w-64 @lg:pl-4 @lg:text-end">
            <bdi>{role}</bdi> ·{' '}
            {dependsOn.length > 0 ? `after ${stepNumbers(dependsOn)}` : 'can start now'}
          </p>
          <Markdown className="col-start-2 col-end-[-1] text-soft">{description}</Markdown>
        </li>
      ))}
    </ol>
  );
}
