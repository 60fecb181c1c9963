'use client';

import { IconCheck, IconCopy } from '@tabler/icons-react';
// The browser's own clipboard API is missing on plain-HTTP addresses.
import copy from 'copy-to-clipboard';
import { useState } from 'react';
import { Button } from './button';
import { Input } from './fields';

export function CopyButton({ value, small }: { value: string; small?: boolean }) {
  const [copied, setCopied] = useState<string>();
  const copyValue = async () => setCopied((await copy(value)) ? value : undefined);
  return (
    <Button small={small} onClick={() => void copyValue()} aria-live="polite">
      {copied === value ? (
        <>
          <IconCheck /> Copied
        </>
      ) : (
        <>
          <IconCopy /> Copy
        </>
      )}
    </Button>
  );
}

export function CopyField({ label, value }: { label: string; value: string }) {
  return (
    <div className="flex gap-2">
      <Input
        label={label}
        hideLabel
        readOnly
        value={value}
        className="flex-1"
        onFocus={(event) => event.target.select()}
      />
      <CopyButton value={value} />
    </div>
  );
}
