import { TOP_MARK, TOP_SCORE, type Critique } from '@council/engine/view';
import { clsx } from 'clsx';

export function Scores({ critique: { scores, total } }: { critique: Critique }) {
  return (
    <div className="@container break-inside-avoid">
      <dl className="grid grid-cols-2 gap-x-5 gap-y-3 @lg:grid-cols-3 @2xl:grid-cols-6 @2xl:gap-x-4">
        {scores.map(({ name, label, score }) => (
          <div key={name}>
            <dt className="text-xs text-soft">{label}</dt>
            <dd className="mt-0.5 flex items-center gap-2 font-semibold tabular-nums">
              {score}
              <span className="sr-only"> of {TOP_MARK}</span>
              <span aria-hidden className="flex flex-1 gap-0.5 [print-color-adjust:exact]">
                {Array.from({ length: TOP_MARK }, (_, pip) => (
                  <span
                    key={pip}
                    className={clsx(
                      'h-1.5 flex-1 rounded-xs',
                      pip < score ? 'bg-accent' : 'bg-line',
                    )}
                  />
                ))}
              </span>
            </dd>
          </div>
        ))}
        <div>
          <dt className="text-xs text-soft">Total</dt>
          <dd className="mt-0.5 font-semibold tabular-nums">
            {total} <span className="font-normal text-soft">of {TOP_SCORE}</span>
          </dd>
        </div>
      </dl>
      {/* Two of the axes are named for a fault, so a high mark could be misread. */}
      <p className="mt-2 text-xs text-soft">{TOP_MARK} is best on every axis.</p>
    </div>
  );
}
