import { SET_UPS, type Supply } from '@council/engine/view';
import { Choices } from '@/ui/choices';

interface ProtocolChoicesProps {
  supply: Supply;
  value: string;
  onChange: (id: string) => void;
}

export function ProtocolChoices({ supply, ...chosen }: ProtocolChoicesProps) {
  const callsModels = supply.defaultModels.length > 0;
  const choices = SET_UPS.map(({ id, name, description, calls }) => ({
    value: id,
    label: name,
    hint: (
      <>
        {description} {callsModels && <span className="block tabular-nums">{calls}</span>}
      </>
    ),
  }));
  return (
    <div className="space-y-1.5">
      <Choices
        legend="Protocol"
        className="grid grid-cols-2 gap-2 sm:grid-cols-3"
        choices={choices}
        {...chosen}
      />
      {callsModels && (
        <p className="text-xs text-soft">
          Those are calls to models. A room with people in it adds checks, openings and ballots.
        </p>
      )}
    </div>
  );
}
