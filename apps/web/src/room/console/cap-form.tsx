import { LIMITS, typedDollars } from '@council/engine/view';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Input } from '@/ui/fields';
import { Form } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { useCommand } from '../use-command';
import { useRoom } from '../use-room';
import type { Closable } from './control';

const TypedCap = typedDollars({ most: LIMITS.capDollars, decimals: 2 });

export function CapForm({ onClose }: Closable) {
  const { costCap } = useRoom().state;
  const [typed, setTyped] = useState(costCap === undefined ? '' : String(costCap / 1e6));
  const [problem, setProblem] = useState<string>();
  const { send, pending } = useCommand(onClose);

  function submit() {
    const cap = TypedCap.safeParse(typed);
    setProblem(cap.error?.issues[0]?.message);
    if (cap.success) send({ type: 'cap.set', costCap: cap.data / 1e6 });
  }

  return (
    <Form onSubmit={submit} className="space-y-2 border-t pt-4">
      <div className="flex items-end gap-2">
        <Input
          label="Cap in US dollars"
          inputMode="decimal"
          autoComplete="off"
          placeholder="None"
          className="flex-1"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" tone="primary" disabled={pending}>
          Set cap
        </Button>
        {costCap !== undefined && (
          <Button disabled={pending} onClick={() => send({ type: 'cap.set', costCap: null })}>
            Remove cap
          </Button>
        )}
      </div>
      {problem && <Notice tone="bad">The cap {problem}.</Notice>}
      <p className="text-xs text-soft">
        The room pauses before any call that could pass the cap. It cannot hold a model of unknown
        price.
      </p>
    </Form>
  );
}
