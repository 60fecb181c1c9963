import { useState } from 'react';
import { Dialog } from '@/ui/dialog';
import { Textarea } from '@/ui/fields';
import { RedactionForm, type RedactionProps } from './redaction-form';

export function PassageDialog({ selected, ...props }: RedactionProps & { selected: string }) {
  const [passage, setPassage] = useState(selected.trim());
  return (
    <Dialog
      title="Redact a passage"
      description="It goes from the log, search and every export. The record says that you did it, and why."
      onClose={props.onClose}
    >
      <RedactionForm {...props} unwanted={{ kind: 'passage', passage }} action="Redact for good">
        <Textarea
          label="Passage"
          name="passage"
          hint="Select it in the record first, or paste it here."
          value={passage}
          onChange={(event) => setPassage(event.target.value)}
        />
      </RedactionForm>
    </Dialog>
  );
}
