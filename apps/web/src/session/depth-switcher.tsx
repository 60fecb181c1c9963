import type { Detail } from '@council/engine/view';
import { Switcher } from '@/ui/choices';

const DEPTHS = [
  { value: 'result', label: 'Result' },
  { value: 'phases', label: 'Phases' },
  { value: 'all', label: 'Everything' },
] as const;

export function DepthSwitcher(props: {
  value: Detail;
  onChange: (depth: Detail) => void;
  className?: string;
}) {
  return <Switcher legend="Depth" choices={DEPTHS} {...props} />;
}
