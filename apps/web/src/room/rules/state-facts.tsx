import {
  factsInForce,
  ruleSeats,
  seatName,
  statedOf,
  whyNoFacts,
  type RuleSeat,
} from '@council/engine/view';
import { IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { FactInput } from '@/session/facts/fact-input';
import { Button } from '@/ui/button';
import { CommandDialog } from '../command-dialog';
import { useRoom } from '../use-room';

/** Nothing, for anyone who cannot state a fact now. A form that is open stays, with what was typed. */
export function StateFactsButton({ seatId }: { seatId: string }) {
  const { state, person, may } = useRoom();
  const [open, setOpen] = useState(false);
  const own = ruleSeats(state).find(({ id }) => id === seatId)?.own;
  if (!own || own.fields.length === 0) return null;
  return (
    <>
      {may('facts.state') && !whyNoFacts(state, person.id) && (
        <Button small tone="quiet" onClick={() => setOpen(true)}>
          <IconPencil aria-hidden /> Supply or correct facts
        </Button>
      )}
      {open && <FactsForm seatId={seatId} own={own} onClose={() => setOpen(false)} />}
    </>
  );
}

interface FactsFormProps {
  seatId: string;
  own: RuleSeat;
  onClose: () => void;
}

function FactsForm({ seatId, own, onClose }: FactsFormProps) {
  const { state } = useRoom();
  // Only what this person changed is sent, so that it undoes nobody else's correction.
  const [changed, setChanged] = useState<ReadonlyMap<string, string>>(new Map());
  const stated = statedOf(own, factsInForce(state));
  const inLobby = state.phase === 'lobby';
  return (
    <CommandDialog
      wide
      title={`Facts for ${seatName(state, seatId)}`}
      description={`What you change stands in your name${inLobby ? '' : ', and the rules are checked again'}. To take a fact back, leave it blank.`}
      command={
        changed.size > 0 ? { type: 'facts.state', facts: Object.fromEntries(changed) } : undefined
      }
      action={inLobby ? 'State the facts' : 'State and check again'}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">
        {own.fields.map((field) => (
          <FactInput
            key={field.id}
            field={field}
            value={changed.get(field.id) ?? stated.find((one) => one.field === field)?.shown ?? ''}
            onChange={(value) => setChanged(new Map(changed).set(field.id, value))}
          />
        ))}
      </div>
    </CommandDialog>
  );
}
