import type { ComponentProps } from 'react';
import { useController } from 'react-hook-form';
import { LineList } from '@/ui/line-list';
import type { CouncilForm } from './council-values';

type LinesField =
  `council.settings.${'agreeing' | 'closing'}` | `council.seats.${number}.checklist`;

export function CouncilLines({
  name,
  ...props
}: { name: LinesField } & Omit<ComponentProps<typeof LineList>, 'value' | 'onChange'>) {
  const { field } = useController<CouncilForm, LinesField>({ name });
  return <LineList value={field.value} onChange={field.onChange} {...props} />;
}
