import type { CommandInput } from '@council/engine/view';
import { useState, type ComponentProps } from 'react';
import { Button } from '@/ui/button';
import { CommandDialog } from './command-dialog';
import { useCommand } from './use-command';

interface CommandButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  command: CommandInput;
  /** Asked first, for a step that cannot be taken back. */
  confirm?: { title: string; description: string };
}

export function CommandButton({
  command,
  confirm,
  disabled,
  children,
  ...look
}: CommandButtonProps) {
  const [asking, setAsking] = useState(false);
  const { send, pending } = useCommand();
  // The question can lapse while it is open, and must not come back by itself.
  if (asking && !confirm) setAsking(false);
  return (
    <>
      <Button
        {...look}
        disabled={disabled || pending}
        onClick={() => (confirm ? setAsking(true) : send(command))}
      >
        {children}
      </Button>
      {asking && confirm && (
        <CommandDialog
          {...confirm}
          command={command}
          action={children}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
