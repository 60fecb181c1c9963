import { IconDownload, IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Menu, MenuItem } from '@/ui/menu';

export function ExportDropdown({
  disabled,
  children,
}: {
  disabled?: boolean;
  children: ReactNode;
}) {
  return (
    <Menu
      align="end"
      trigger={
        <Button disabled={disabled}>
          <IconDownload /> Export
        </Button>
      }
    >
      {children}
    </Menu>
  );
}

export function PrintItem() {
  return (
    <MenuItem onSelect={() => print()}>
      <IconPrinter /> Print
    </MenuItem>
  );
}
