import { plural } from '@council/engine/view';
import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { Loaded } from '@/ui/query-states';
import { isFew } from '../figures';

interface ChartCardProps<Data> {
  question: string;
  definition: string;
  /** Says what has to happen before there is anything to show. */
  empty: string;
  query: ComponentProps<typeof Loaded<Data>>['query'] & { isPlaceholderData: boolean };
  /** In a sentence or two, where the chart can be summed up. */
  answer?: (data: Data) => string;
  wide?: boolean;
  children: (data: Data) => ReactNode;
}

/** One question, its answer, and under them the n and the definition. */
export function ChartCard<Data extends { sessions: number }>(props: ChartCardProps<Data>) {
  const { question, definition, empty, query, answer, wide, children } = props;
  const id = useId();
  const n = query.data?.sessions;
  return (
    <section
      aria-labelledby={id}
      aria-busy={query.isPlaceholderData}
      className={clsx(
        'row-span-2 grid min-w-0 break-inside-avoid grid-cols-1 grid-rows-subgrid gap-0 rounded-lg border bg-surface p-4 transition-opacity [print-color-adjust:exact] aria-busy:opacity-60',
        wide && 'col-span-full',
      )}
    >
      <div>
        <h3 id={id} className="font-semibold">
          {question}
        </h3>
        <Loaded query={query}>
          {(data) =>
            data.sessions === 0 ? (
              <p className="mt-0.5 text-soft">{empty}</p>
            ) : (
              <>
                {answer && <p className="mt-0.5">{answer(data)}</p>}
                <div className="mt-4">{children(data)}</div>
              </>
            )
          }
        </Loaded>
      </div>
      <div className="pt-5 text-xs text-soft">
        {n !== undefined && (
          <p className="mb-1 flex flex-wrap items-center gap-x-2 font-medium text-ink">
            n = {plural(n, 'session')}
            {n > 0 && isFew(n) && <Badge tone="warn">Too few to show a pattern</Badge>}
          </p>
        )}
        <p className="leading-relaxed">{definition}</p>
      </div>
    </section>
  );
}
