import { formatCost, plural } from '@council/engine/view';
import { clsx } from 'clsx';
import { Notice } from '@/ui/notice';
import { Card } from '@/ui/section';
import { CapForm } from './cap-form';
import type { Overview } from './overview';

const NEARLY_SPENT = 0.8;
const MONTH = new Intl.DateTimeFormat('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export function MonthCard({ asOf, cap, spend: { cost, calls, unpriced }, models }: Overview) {
  const lacksPrice = models.some(({ price }) => !price);
  return (
    <Card
      title="This month"
      lead={`${MONTH.format(new Date(asOf))}, in UTC. An estimate: your invoices may differ.`}
    >
      <div className="space-y-3">
        <p className="flex flex-wrap items-baseline gap-x-2 text-soft">
          <span className="text-2xl font-semibold tracking-tight text-ink">{formatCost(cost)}</span>{' '}
          {cap === null ? 'with no cap' : `of ${formatCost(cap)}`} · {plural(calls, 'call')}
        </p>
        {cap !== null && <Gauge share={cost >= cap ? 1 : cost / cap} />}
        {cap !== null && cost >= cap && (
          <Notice tone="warn">
            The cap is reached. No call that costs anything is made until it is raised or the month
            ends.
          </Notice>
        )}
        {unpriced > 0 && (
          <Notice tone="warn">
            This leaves out {plural(unpriced, 'call')} of unknown price.
            {lacksPrice && ' Set a price below.'}
          </Notice>
        )}
      </div>
      <CapForm cap={cap} />
    </Card>
  );
}

/** Only a picture of the figures above it. */
function Gauge({ share }: { share: number }) {
  return (
    <div aria-hidden className="h-1.5 overflow-hidden rounded-full bg-wash">
      <div
        className={clsx('h-full', share < NEARLY_SPENT ? 'bg-accent' : 'bg-warn')}
        style={{ width: `${share * 100}%` }}
      />
    </div>
  );
}
