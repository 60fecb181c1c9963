'use client';

import { Button } from '@/ui/button';
import { Doorway } from '@/ui/doorway';

export default function PageError() {
  return (
    <Doorway
      title="This page had an error"
      lead="What was sent is stored, and drafts stay on this device."
    >
      <Button onClick={() => location.reload()}>Reload</Button>
    </Doorway>
  );
}
