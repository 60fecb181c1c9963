import { IconFlask } from '@tabler/icons-react';
import { Button } from '@/ui/button';
import { FaultNotice } from '@/ui/fault-notice';
import { MenuItem } from '@/ui/menu';
import { useSample } from './use-sample';

export function OpenSample({ page }: { page?: string }) {
  const { isOffered, label, open, isPending, error } = useSample(page);
  if (!isOffered) return null;
  return (
    <>
      <Button disabled={isPending} onClick={open}>
        <IconFlask /> {label}
      </Button>
      <FaultNotice error={error} className="w-full" />
    </>
  );
}

/** The menu stays open, to show that the sample is being made, or why it was not. */
export function OpenSampleItem() {
  const { isOffered, label, open, isPending, error } = useSample();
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
      <FaultNotice error={error} />
    </>
  );
}
