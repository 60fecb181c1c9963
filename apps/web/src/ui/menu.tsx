'use client';

import { DropdownMenu } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';

interface MenuProps {
  trigger: ReactNode;
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Menu({ trigger, align = 'start', children }: MenuProps) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          sideOffset={4}
          collisionPadding={12}
          className="z-30 max-h-(--radix-dropdown-menu-content-available-height) max-w-xs min-w-48 overflow-y-auto rounded-lg border bg-surface p-1 shadow-lg"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function MenuItem(props: ComponentProps<typeof DropdownMenu.Item>) {
  return (
    <DropdownMenu.Item
      className="flex cursor-pointer items-center gap-2 rounded px-2 py-1.5 outline-none data-highlighted:bg-wash"
      {...props}
    />
  );
}

/** Items that belong together, ruled off from those before. */
export function MenuGroup({ children }: { children: ReactNode }) {
  return (
    <DropdownMenu.Group className="not-first:mt-1 not-first:border-t not-first:pt-1">
      {children}
    </DropdownMenu.Group>
  );
}

export function MenuNote({ children }: { children: ReactNode }) {
  return (
    <DropdownMenu.Label className="truncate px-2 py-1.5 text-xs text-soft">
      {children}
    </DropdownMenu.Label>
  );
}
