import type { CommandInput } from '@council/engine/view';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CommandDialog, type CommandDialogProps } from '../command-dialog';
import type { Shortcut } from './shortcuts';

export interface Closable {
  onClose: () => void;
}

type ShowDialog = (props: Closable) => ReactNode;

/** One act, described once, whether it is reached by a button, a menu or a key. */
export interface Control {
  /** Also tells it from the controls around it. */
  label: string;
  icon: Icon;
  /** The commands that it sends at once, or the dialog that it opens. */
  does: CommandInput | CommandInput[] | ShowDialog;
  shortcut?: Shortcut;
  /** Why it cannot be used yet. */
  unless?: string;
  danger?: boolean;
}

/** A control, where this person may use it now and it makes sense. */
export type Offered = Control | false | undefined;

export const offered = (controls: readonly Offered[]): Control[] =>
  controls.filter((control) => !!control);

/** Asks before it sends. */
export function confirmed(
  command: CommandInput,
  question: Omit<CommandDialogProps, 'command' | 'onClose'>,
): ShowDialog {
  return (props) => <CommandDialog {...question} {...props} command={command} />;
}
