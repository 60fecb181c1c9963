import { SET_UPS } from '@council/engine/view';
import { Choices } from '@/ui/choices';

const CHOICES = SET_UPS.map(({ id, name, description, calls }) => ({
  value: id,
  label: name,
  hint: (
    <>
      {description} <span className="block tabular-nums">{calls}</span>
    </>
  ),
}));

export function ProtocolChoices(props: { value: string; onChange: (id: string) => void }) {
  return (
    <Choices
      legend="Protocol"
      className="grid grid-cols-2 gap-2 sm:grid-cols-3"
      choices={CHOICES}
      {...props}
    />
  );
}
