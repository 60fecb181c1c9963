import { IconPencil } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { Section } from '@/ui/section';
import type { Edit } from './edits';
import type { Editor } from './use-editor';

const LIST = 'divide-y rounded-lg border bg-surface';

export function Wording({ editor }: { editor: Editor }) {
  const { set, saved } = editor;
  return (
    <div className="space-y-7">
      <Notice>
        These tell a model how to word what the rules found. They cannot move a stance or the
        direction.
      </Notice>
      <Section title="Persona" lead="The voice of the why, the risks and the conflicts.">
        <ul className={LIST}>
          <Note
            editor={editor}
            of="Chair (chief of staff)"
            label="Persona"
            name="persona"
            text={set.persona}
            inForce={saved.set.persona}
            toEdit={(persona) => ({ type: 'set', changes: { persona } })}
          />
        </ul>
      </Section>
      <Section title="Narration notes" lead="How each seat explains a rule that fired.">
        <ul className={LIST}>
          {set.seats.map((seat, at) => (
            <Note
              key={seat.id}
              editor={editor}
              of={seat.name}
              label="Narration notes"
              name="narration"
              text={seat.narration}
              inForce={saved.set.seats[at]?.narration}
              toEdit={(narration) => ({ type: 'seat', seatId: seat.id, changes: { narration } })}
            />
          ))}
        </ul>
      </Section>
    </div>
  );
}

interface NoteProps {
  editor: Editor;
  of: string;
  label: string;
  name: string;
  text: string;
  inForce?: string;
  toEdit: (text: string) => Edit;
}

function Note(props: NoteProps) {
  const { editor, of, text, inForce } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <li aria-label={of} className="flex items-start gap-1 py-2.5 pr-1.5 pl-3">
      <div className="min-w-0 flex-1">
        <p className="font-medium">
          {of} {text !== inForce && <Badge tone="accent">Changed</Badge>}
        </p>
        <p dir="auto" className="mt-0.5 whitespace-pre-line text-soft">
          {text || 'None.'}
        </p>
      </div>
      {editor.canEdit && (
        <Button tone="quiet" small aria-label={`Edit: ${of}`} onClick={() => setOpen(true)}>
          <IconPencil />
        </Button>
      )}
      {isOpen && <NoteDialog {...props} onClose={() => setOpen(false)} />}
    </li>
  );
}

function NoteDialog(props: NoteProps & { onClose: () => void }) {
  const { editor, of, label, name, text, toEdit, onClose } = props;
  const [typed, setTyped] = useState(text);
  const apply = useMutation({
    mutationFn: () => editor.propose(toEdit(typed)),
    onSuccess: onClose,
  });
  return (
    <Dialog title={of} description="This changes wording only." onClose={onClose}>
      <Form onSubmit={apply.mutate} error={apply.error} className="space-y-4">
        <Textarea
          label={label}
          name={name}
          rows={5}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <FormFault />
        <Button type="submit" tone="primary" disabled={apply.isPending}>
          Apply
        </Button>
      </Form>
    </Dialog>
  );
}
