import type { ComponentProps } from 'react';
import { useAnchor } from '@/session/anchors';
import { Section } from '@/ui/section';

/** A section of the record that a link can lead to. */
export function AnchoredSection({
  id,
  className,
  ...section
}: { id: string } & ComponentProps<typeof Section>) {
  return (
    <div {...useAnchor(id).anchor} className={className}>
      <Section {...section} />
    </div>
  );
}
