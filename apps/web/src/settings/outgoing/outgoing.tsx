'use client';

import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Loaded } from '@/ui/query-states';
import { Card } from '@/ui/section';
import { AddDialog } from './add-dialog';
import { DeliveryLog, type LogView } from './delivery-log';
import { useOutgoingWebhooks } from './use-outgoing';
import { WebhookRow } from './webhook-row';

const NEWEST: LogView = { page: 1 };

export function Outgoing() {
  const [isAdding, setIsAdding] = useState(false);
  const [view, setView] = useState(NEWEST);
  return (
    <Loaded query={useOutgoingWebhooks()}>
      {(webhooks) => (
        <>
          <Card
            title="Outgoing webhooks"
            lead="Tell Slack, or a program of your own, when a session opens, a decision is signed or a review falls due."
            aside={
              <Button tone="primary" onClick={() => setIsAdding(true)}>
                <IconPlus /> Add
              </Button>
            }
          >
            {webhooks.length === 0 ? (
              <p className="border-t pt-4 text-soft">There are none yet.</p>
            ) : (
              <ul className="-mb-3 divide-y border-t">
                {webhooks.map((webhook) => (
                  <WebhookRow key={webhook.id} webhook={webhook} onChange={() => setView(NEWEST)} />
                ))}
              </ul>
            )}
          </Card>
          {webhooks.length > 0 && <DeliveryLog webhooks={webhooks} view={view} onView={setView} />}
          {isAdding && <AddDialog onClose={() => setIsAdding(false)} />}
        </>
      )}
    </Loaded>
  );
}
