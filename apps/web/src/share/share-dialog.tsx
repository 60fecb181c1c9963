import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTRPC, type Outputs } from '@/api/trpc';
import { Button } from '@/ui/button';
import { formatDate } from '@/ui/dates';
import { Dialog } from '@/ui/dialog';
import { ExpirySelect } from '@/ui/expiry-select';
import { FaultNotice } from '@/ui/fault-notice';
import { Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { LinkToShare } from '@/ui/link-to-share';
import { Loaded } from '@/ui/query-states';
import { ShownOnce } from '@/ui/shown-once';

export function ShareDialog({ sessionId, onClose }: { sessionId: string; onClose: () => void }) {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [label, setLabel] = useState('');
  const [validDays, setValidDays] = useState<number | null>(30);

  const links = useQuery(trpc.shares.list.queryOptions({ sessionId }));
  const onSuccess = () => queryClient.invalidateQueries(trpc.shares.list.queryFilter());
  const create = useMutation(trpc.shares.create.mutationOptions({ onSuccess }));
  const revoke = useMutation(trpc.shares.revoke.mutationOptions({ onSuccess }));

  return (
    <Dialog
      title="Share a read-only link"
      description="Anyone with the link can read this whole record without signing in, its brief, attachments, transcript and follow-up included."
      onClose={onClose}
    >
      <Form
        onSubmit={() =>
          create.mutate({ sessionId, label, validDays }, { onSuccess: () => setLabel('') })
        }
        error={create.error}
        className="space-y-3"
      >
        <div className="grid grid-cols-[minmax(0,1fr)_8.5rem] gap-2">
          <Input
            label="For"
            optional
            name="label"
            placeholder="The auditors"
            value={label}
            onChange={(event) => setLabel(event.target.value)}
          />
          <ExpirySelect days={validDays} onChange={setValidDays} />
        </div>
        <FormFault />
        <Button type="submit" tone="primary" disabled={create.isPending}>
          Create link
        </Button>
      </Form>

      {create.data && links.data?.some(({ id }) => id === create.data.id) && (
        <ShownOnce lead="Copy it now." className="mt-4">
          <LinkToShare label="Share link" link={create.data.link} />
        </ShownOnce>
      )}
      <FaultNotice error={revoke.error} className="mt-4" />
      <div className="mt-4 border-t">
        <Loaded query={links}>
          {(live) => <Links links={live} onRevoke={(id) => revoke.mutate({ sessionId, id })} />}
        </Loaded>
      </div>
    </Dialog>
  );
}

function Links({
  links,
  onRevoke,
}: {
  links: Outputs['shares']['list'];
  onRevoke: (id: string) => void;
}) {
  if (links.length === 0) return <p className="pt-3 text-soft">No link leads to this record.</p>;
  return (
    <ul aria-label="Links that work" className="-mb-2 divide-y">
      {links.map(({ id, label, ending, expiresAt, madeBy }) => (
        <li key={id} className="flex items-center gap-2 py-2.5">
          <div className="min-w-0 flex-1">
            <p className="flex gap-2">
              <bdi className="truncate font-medium">{label || 'Link'}</bdi>
              <span className="shrink-0 text-soft">…{ending}</span>
            </p>
            <p className="text-xs text-soft">
              Made by <bdi>{madeBy}</bdi> ·{' '}
              {expiresAt ? `expires ${formatDate(expiresAt)}` : 'never expires'}
            </p>
          </div>
          <Button
            tone="quiet"
            aria-label={`Revoke the link that ends in ${ending}`}
            onClick={() => onRevoke(id)}
          >
            Revoke
          </Button>
        </li>
      ))}
    </ul>
  );
}
