import {
  describeSource,
  quotedWords,
  type RuleCard,
  type SessionState,
} from '@council/engine/view';
import { clsx } from 'clsx';

interface FactListProps {
  state: SessionState;
  stated: RuleCard['stated'];
}

/** A seat's facts, and where each came from. A source that they all share is named once. */
export function FactList({ state, stated }: FactListProps) {
  const sources = stated.map(({ fact }) => describeSource(state, fact));
  const isShared = new Set(sources).size === 1 && stated[0]?.fact.source !== 'person';
  const usual = isShared ? sources[0] : undefined;
  if (stated.length === 0) return null;
  return (
    <div className="@container">
      <p className="mb-1 break-after-avoid text-xs font-medium text-soft">
        {usual ? `Facts, ${usual}` : 'Facts'}
      </p>
      <dl className="grid grid-cols-1 gap-x-6 text-[13px] @lg:grid-cols-2">
        {stated.map(({ field, fact, shown }, index) => (
          <div
            key={field.id}
            className="grid break-inside-avoid grid-cols-[minmax(0,1fr)_auto] content-start gap-x-3 border-t py-1"
          >
            <dt dir="auto">{field.label}</dt>
            <dd className="font-semibold tabular-nums">{shown}</dd>
            {sources[index] !== usual && (
              <dd
                className={clsx(
                  'col-span-2 text-xs first-letter:uppercase',
                  fact.source === 'person' ? 'text-accent' : 'text-soft',
                )}
              >
                {sources[index]}
              </dd>
            )}
            {/* A labelled line would only repeat the row. */}
            {fact.source === 'model' && fact.quote && (
              <dd dir="auto" className="col-span-2 text-xs text-soft">
                “{quotedWords(fact.quote)}”
              </dd>
            )}
          </div>
        ))}
      </dl>
    </div>
  );
}
