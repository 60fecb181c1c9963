import { useState } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import type { CouncilForm } from '@/councils/council-values';
import { typedNumber } from '@/ui/numbers';
import { DecisionFields } from '@/councils/decision-fields';
import { Button } from '@/ui/button';
import { CommandDialog } from '../command-dialog';
import { useRoom } from '../use-room';

export function RuleButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small tone="quiet" onClick={() => setOpen(true)}>
        Change the rule
      </Button>
      {open && <RuleDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function RuleDialog({ onClose }: { onClose: () => void }) {
  const { rule, quorum, aiBallotsCount } = useRoom().state;
  const form = useForm<CouncilForm>({
    defaultValues: {
      council: { decision: { rule, quorum: String(quorum ?? ''), aiBallotsCount } },
    },
  });
  const decision = useWatch({ control: form.control, name: 'council.decision' });
  return (
    <FormProvider {...form}>
      <CommandDialog
        title="Decision rule"
        description="It is fixed once the session starts. Openings are not affected."
        command={{ type: 'rule.set', ...decision, quorum: typedNumber(decision.quorum) }}
        action="Save the rule"
        onClose={onClose}
      >
        <DecisionFields />
      </CommandDialog>
    </FormProvider>
  );
}
