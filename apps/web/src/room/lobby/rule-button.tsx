import { useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { numberIfGiven, type CouncilForm } from '@/councils/council-values';
import { DecisionFields } from '@/councils/decision-fields';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Form, FormFault } from '@/ui/form';
import { useCommand } from '../use-command';
import { useRoom } from '../use-room';

export function RuleButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small tone="quiet" onClick={() => setOpen(true)}>
        Change the rule
      </Button>
      {open && (
        <Dialog
          title="Decision rule"
          description="It is fixed once the session starts. Openings are not affected."
          onClose={() => setOpen(false)}
        >
          <RuleForm onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function RuleForm({ onDone }: { onDone: () => void }) {
  const { rule, quorum, aiBallotsCount } = useRoom().state;
  const form = useForm<CouncilForm>({
    defaultValues: {
      council: { decision: { rule, quorum: String(quorum ?? ''), aiBallotsCount } },
    },
  });
  const { send, pending, error } = useCommand(onDone);
  function submit() {
    const decision = form.getValues('council.decision');
    send({ type: 'rule.set', ...decision, quorum: numberIfGiven(decision.quorum) });
  }
  return (
    <FormProvider {...form}>
      <Form onSubmit={submit} error={error} className="space-y-4">
        <DecisionFields />
        <FormFault />
        <Button type="submit" tone="primary" disabled={pending}>
          Save the rule
        </Button>
      </Form>
    </FormProvider>
  );
}
