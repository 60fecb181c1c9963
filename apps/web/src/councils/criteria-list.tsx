import { LIMITS } from '@council/engine/view';
import type { ComponentProps } from 'react';
import { LineList } from '@/ui/line-list';

export function CriteriaList(props: Pick<ComponentProps<typeof LineList>, 'value' | 'onChange'>) {
  return (
    <LineList
      legend="Criteria"
      note="optional; what to judge an answer by"
      noun="Criterion"
      field="criteria"
      limit={LIMITS.criteria}
      {...props}
    />
  );
}
