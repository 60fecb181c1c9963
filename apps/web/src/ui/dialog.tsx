'use client';

import { IconX } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { Button } from './button';

interface DialogProps {
  title: string;
  description?: string;
  wide?: boolean | 'screen';
  onClose: () => void;
  children: ReactNode;
}

/** What has the focus. A menu's item goes with its menu, so the menu's button stands in for it. */
function findOpener(): Element | null {
  const buttonId = document.activeElement?.closest('[role=menu]')?.getAttribute('aria-labelledby');
  return buttonId ? document.getElementById(buttonId) : document.activeElement;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, description, wide, onClose, children }: DialogProps) {
  // Radix gives focus back only to a trigger of its own.
  const [opener] = useState(findOpener);
  function giveFocusBack() {
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-20 grid place-items-center overflow-y-auto bg-scrim p-4">
          <Radix.Content
            {...(!description && { 'aria-describedby': undefined })}
            onCloseAutoFocus={giveFocusBack}
            className={clsx(
              'relative w-full min-w-0 rounded-lg border bg-surface p-5 shadow-lg',
              wide === 'screen' ? 'max-w-7xl' : wide ? 'max-w-3xl' : 'max-w-md',
            )}
          >
            <Radix.Title className="pr-8 text-base font-semibold">{title}</Radix.Title>
            {description && (
              <Radix.Description className="mt-1 text-soft">{description}</Radix.Description>
            )}
            <div className="mt-4">{children}</div>
            <Radix.Close asChild>
              <Button tone="quiet" small aria-label="Close" className="absolute top-4 right-3">
                <IconX />
              </Button>
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
