import { IconDots } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { createContext, use, useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Menu, MenuGroup, MenuItem } from '@/ui/menu';
import { useCommand } from '../use-command';
import { offered, type Control, type Offered } from './control';
import { Key, useShortcut, type Shortcut } from './shortcuts';

const OpenDialog = createContext<((control: Control) => void) | null>(null);

/** Shows the dialog of whichever of these controls is used inside it, for as long as it is offered. */
export function Controls({ of, children }: { of: readonly Offered[]; children: ReactNode }) {
  const [openLabel, setOpenLabel] = useState<string>();
  const onClose = () => setOpenLabel(undefined);
  const does = offered(of).find(({ label }) => label === openLabel)?.does;
  const dialog = typeof does === 'function' && does({ onClose });
  // A dialog that lapses while it is open must not come back by itself.
  if (openLabel && !dialog) onClose();
  return (
    <OpenDialog value={({ label }) => setOpenLabel(label)}>
      {children}
      {dialog}
    </OpenDialog>
  );
}

export function useOpenDialog() {
  const open = use(OpenDialog);
  if (!open) throw new Error('A control belongs inside Controls.');
  return open;
}

function usePress(control: Control) {
  const open = useOpenDialog();
  const { send, pending } = useCommand();
  const { does } = control;
  return {
    press: () => (typeof does === 'function' ? open(control) : [does].flat().forEach(send)),
    pending,
  };
}

/** Changes with the command, so that one still on its way does not hold up the next. */
const identity = ({ label, does }: Control) =>
  typeof does === 'function' ? label : JSON.stringify(does);

interface ControlButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  control: Control;
}

export function ControlButton(props: ControlButtonProps) {
  return <Pressable key={identity(props.control)} {...props} />;
}

function Pressable({ control, children, ...look }: ControlButtonProps) {
  const { press, pending } = usePress(control);
  return (
    <Button title={control.unless} disabled={!!control.unless || pending} {...look} onClick={press}>
      {children ?? control.label}
    </Button>
  );
}

interface ControlKeyProps {
  control: Control;
  shortcut: Shortcut;
}

export function ControlKey(props: ControlKeyProps) {
  return props.control.unless ? null : <Listening key={identity(props.control)} {...props} />;
}

function Listening({ control, shortcut }: ControlKeyProps) {
  useShortcut(shortcut, usePress(control).press);
  return null;
}

interface ControlMenuProps {
  trigger: ReactNode;
  groups: readonly (readonly Offered[])[];
}

/** Nothing, when there is nothing to offer. */
export function ControlMenu({ trigger, groups }: ControlMenuProps) {
  const usable = groups.map((group) => offered(group).filter(({ unless }) => !unless));
  if (usable.flat().length === 0) return null;
  return (
    <Menu trigger={trigger} align="end">
      {usable.map(
        (group, place) =>
          group.length > 0 && (
            <MenuGroup key={place}>
              {group.map((control) => (
                <ControlItem key={control.label} control={control} />
              ))}
            </MenuGroup>
          ),
      )}
    </Menu>
  );
}

function ControlItem({ control }: { control: Control }) {
  const { label, icon: Icon, shortcut, danger } = control;
  return (
    <MenuItem onSelect={usePress(control).press} aria-keyshortcuts={shortcut}>
      <Icon aria-hidden className={danger ? 'text-bad' : 'text-soft'} />
      <span className={clsx('min-w-0 flex-1 pr-3', danger && 'text-bad')}>{label}</span>
      {shortcut && <Key shortcut={shortcut} />}
    </MenuItem>
  );
}

/** The menu at the end of a seat's or a person's row. */
export function RowMenu({ label, groups }: { label: string } & Pick<ControlMenuProps, 'groups'>) {
  return (
    <Controls of={groups.flat()}>
      <ControlMenu
        groups={groups}
        trigger={
          <Button tone="quiet" small aria-label={label} className="px-1.5!">
            <IconDots />
          </Button>
        }
      />
    </Controls>
  );
}
