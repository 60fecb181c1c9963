import { IconFlask } from '@tabler/icons-react';
import { Button } from '@/ui/button';
import { MenuItem } from '@/ui/menu';
import { Notice } from '@/ui/notice';
import { useSample } from './use-sample';

export function OpenSample({ page }: { page?: string }) {
  const { isOffered, label, open, isPending, fault } = useSample(page);
  if (!isOffered) return null;
  return (
    <>
      <Button disabled={isPending} onClick={open}>
        <IconFlask /> {label}
      </Button>
      {fault && (
        <Notice tone="bad" className="w-full">
          {fault}
        </Notice>
      )}
    </>
  );
}

/** The menu stays open, to show that the sample is being made, or why it was not. */
export function OpenSampleItem() {
  const { isOffered, label, open, isPending, fault } = useSample();
  if (!isOffered) return null;
  return (
    <>
      <MenuItem
        onSelect={(event) => {
          event.preventDefault();
          if (!isPending) open();
        }}
      >
        <IconFlask /> {label}
      </MenuItem>
      {fault && <Notice tone="bad">{fault}</Notice>}
    </>
  );
}
