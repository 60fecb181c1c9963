import { groundingOf, LIMITS, seatName } from '@council/engine/view';
import { IconPencil } from '@tabler/icons-react';
import { Textarea } from '@/ui/fields';
import { CommandDialog } from '../command-dialog';
import { useDraft } from '../drafts';
import { TheBrief } from '../sheet/reading';
import { WordCount } from '../sheet/word-count';
import { useRoom, type Room } from '../use-room';
import type { Closable, Offered } from './control';

export const editContext = ({ state: { context }, may }: Room): Offered =>
  may('context.edit') &&
  context && {
    label: 'Edit the context',
    icon: IconPencil,
    does: (props) => <ContextDialog {...props} text={context.text} />,
  };

const THEN: Partial<Record<string, string>> = {
  context: 'Save and go on',
  'many-flags': 'Save and ask again',
};

function ContextDialog({ text, onClose }: Closable & { text: string }) {
  const { state } = useRoom();
  const { draft, bind, discard } = useDraft('context', { text });
  const reason = state.pause?.reason ?? '';
  const flags = reason === 'many-flags' ? groundingOf(state, 'respond').flags : [];
  return (
    <CommandDialog
      wide
      title="Edit the context"
      description="It is all that the AI seats see of the brief from their next turn on, and what their claims are checked against."
      command={draft.text.trim() === text ? undefined : { type: 'context.edit', ...draft }}
      action={THEN[reason] ?? 'Save'}
      onStored={discard}
      onClose={onClose}
    >
      <Textarea
        label="The context"
        rows={6}
        hint={<WordCount text={draft.text} limit={LIMITS.contextWords} />}
        {...bind('text')}
      />
      {flags.length > 0 && (
        <section aria-label="Flagged" className="rounded-lg bg-warn-wash p-3">
          <p className="mb-1 font-medium text-warn">Flagged. Add any that are true.</p>
          <ul className="space-y-0.5">
            {flags.map(({ id, seatId = '', text: quoted }) => (
              <li key={id}>
                <bdi className="font-medium">{seatName(state, seatId)}</bdi>: “<bdi>{quoted}</bdi>”
              </li>
            ))}
          </ul>
        </section>
      )}
      <TheBrief />
    </CommandDialog>
  );
}
