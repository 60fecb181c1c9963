import { useMutation } from '@tanstack/react-query';
import { useTRPC } from '@/api/trpc';
import { FaultNotice } from '@/ui/fault-notice';
import { Select } from '@/ui/fields';
import { Pager } from '@/ui/pager';
import { Loaded } from '@/ui/query-states';
import { Card } from '@/ui/section';
import { useWorkspace } from '@/workspace/use-workspace';
import { DeliveryRow } from './delivery-row';
import { useDeliveries, useRefresh, type OutgoingWebhook } from './use-outgoing';

export interface LogView {
  webhookId?: string;
  page: number;
}

interface DeliveryLogProps {
  webhooks: OutgoingWebhook[];
  view: LogView;
  onView: (view: LogView) => void;
}

export function DeliveryLog({ webhooks, view, onView }: DeliveryLogProps) {
  const { workspaceId } = useWorkspace();
  const onSettled = useRefresh();
  const again = useMutation(useTRPC().outgoing.sendAgain.mutationOptions({ onSettled }));

  const filter = (
    <Select
      label="Deliveries to"
      hideLabel
      className="w-40 shrink-0"
      value={view.webhookId ?? ''}
      onChange={({ target }) => onView({ webhookId: target.value || undefined, page: 1 })}
    >
      <option value="">All webhooks</option>
      {webhooks.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );

  return (
    <Card
      title="Delivery log"
      lead="Failures are retried for three days."
      aside={webhooks.length > 1 && filter}
    >
      <Loaded query={useDeliveries(view)}>
        {({ deliveries, pages }) => (
          <div className="space-y-4">
            <FaultNotice error={again.error} />
            {pages === 0 ? (
              <p className="border-t pt-4 text-soft">Nothing has been sent lately.</p>
            ) : (
              <ol aria-label="Deliveries" className="divide-y rounded-md border">
                {deliveries.map((delivery) => (
                  <DeliveryRow
                    key={delivery.id}
                    delivery={delivery}
                    onSend={() => again.mutate({ workspaceId, deliveryId: delivery.id })}
                  />
                ))}
              </ol>
            )}
            <Pager
              label="Pages of the log"
              page={view.page}
              pages={pages}
              onPage={(page) => onView({ ...view, page })}
            />
          </div>
        )}
      </Loaded>
    </Card>
  );
}
