import type { SessionState } from '@council/engine/view';
import { IconDots, IconEraser, IconTrash, IconUserOff } from '@tabler/icons-react';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Menu, MenuGroup, MenuItem } from '@/ui/menu';
import { DeleteDialog } from './delete-dialog';
import { namedPeople, NameDialog } from './name-dialog';
import { PassageDialog } from './passage-dialog';

/** What only an admin can do to a session that has ended. */
export function AdminMenu({ state, workspaceId }: { state: SessionState; workspaceId: string }) {
  const [open, setOpen] = useState<'passage' | 'name' | 'delete'>();
  const [selected, setSelected] = useState('');
  const dialog = { sessionId: state.id, onClose: () => setOpen(undefined) };
  const people = namedPeople(state);
  // Before the menu takes the focus, and the selection with it.
  const keepSelection = () => setSelected(getSelection()?.toString() ?? '');

  return (
    <>
      <Menu
        align="end"
        trigger={
          <Button
            tone="quiet"
            aria-label="Redact or delete"
            onPointerDownCapture={keepSelection}
            onKeyDownCapture={keepSelection}
          >
            <IconDots />
          </Button>
        }
      >
        <MenuGroup>
          <MenuItem onSelect={() => setOpen('passage')}>
            <IconEraser /> Redact a passage
          </MenuItem>
          {people.length > 0 && (
            <MenuItem onSelect={() => setOpen('name')}>
              <IconUserOff /> Erase a name
            </MenuItem>
          )}
        </MenuGroup>
        <MenuGroup>
          <MenuItem onSelect={() => setOpen('delete')}>
            <IconTrash /> Delete the session
          </MenuItem>
        </MenuGroup>
      </Menu>
      {open === 'passage' && <PassageDialog {...dialog} selected={selected} />}
      {open === 'name' && <NameDialog {...dialog} people={people} />}
      {open === 'delete' && <DeleteDialog {...dialog} workspaceId={workspaceId} />}
    </>
  );
}
