import type { Unwanted } from '@council/engine/view';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTRPC } from '@/api/trpc';
import { Button } from '@/ui/button';
import { Checkbox, Input } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Preview } from './preview';

export interface RedactionProps {
  sessionId: string;
  onClose: () => void;
}

interface FormProps extends RedactionProps {
  unwanted: Unwanted;
  action: string;
  /** The fields that say what is unwanted. */
  children: ReactNode;
}

/** Nothing can be redacted until its preview is on the screen, since nothing can be put back. */
export function RedactionForm({ sessionId, onClose, unwanted, action, children }: FormProps) {
  const trpc = useTRPC();
  const queries = useQueryClient();
  const [everywhere, setEverywhere] = useState(false);
  const [reason, setReason] = useState('');
  const preview = useMutation(trpc.redaction.preview.mutationOptions());
  const redact = useMutation(
    trpc.redaction.redact.mutationOptions({
      async onSuccess() {
        queries.removeQueries({ type: 'inactive' });
        await queries.invalidateQueries();
        onClose();
      },
    }),
  );

  const request = { sessionId, unwanted, everywhere };
  const isCurrent = JSON.stringify(preview.variables) === JSON.stringify(request);
  const found = isCurrent ? preview.data : undefined;
  return (
    <Form
      final={Boolean(found)}
      onSubmit={() => (found ? redact.mutate({ ...request, reason }) : preview.mutate(request))}
      error={found ? redact.error : preview.error}
      className="space-y-4"
    >
      {children}
      <Checkbox
        label="In the workspace’s other sessions too"
        hint="Such as one that quoted this one in its brief."
        checked={everywhere}
        onChange={(event) => setEverywhere(event.target.checked)}
      />
      <div aria-live="polite">{found && <Preview {...found} />}</div>
      {found && (
        <Input
          label="Reason"
          name="reason"
          hint="Everyone who can read the record sees this."
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
      )}
      <FormFault />
      <Button
        type="submit"
        tone={found ? 'danger' : 'primary'}
        disabled={preview.isPending || redact.isPending}
      >
        {found ? action : 'Show what would go'}
      </Button>
    </Form>
  );
}
