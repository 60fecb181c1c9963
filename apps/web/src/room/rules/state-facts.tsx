import {
  factsInForce,
  ruleCards,
  ruleSeats,
  seatName,
  statedOf,
  whyNoFacts,
  type FactField,
} from '@council/engine/view';
import { IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { FactInput } from '@/session/facts/fact-input';
import { Button } from '@/ui/button';
import { CommandDialog } from '../command-dialog';
import { useRoom } from '../use-room';

export function StateFactsButton({ seatId }: { seatId: string }) {
  const { state } = useRoom();
  return (
    <FactsButton
      label="Supply or correct facts"
      title={`Facts for ${seatName(state, seatId)}`}
      fields={ruleSeats(state).find(({ id }) => id === seatId)?.own.fields ?? []}
    />
  );
}

/** Every unstated fact on which a blocker rests, whichever seat's it is. */
export function SupplyBlockingFactsButton() {
  const missing = ruleCards(useRoom().state).flatMap((card) => card.missing);
  const fields = missing.filter(({ blocks }) => blocks).map(({ field }) => field);
  return (
    <FactsButton
      label="Supply facts that could stop this"
      title="Facts that could stop this"
      fields={[...new Map(fields.map((field) => [field.id, field])).values()]}
    />
  );
}

interface Asked {
  title: string;
  fields: readonly FactField[];
}

/** Nothing, for anyone who cannot state a fact now. A form that is open stays as it opened. */
function FactsButton({ label, ...asked }: Asked & { label: string }) {
  const { state, person, may } = useRoom();
  const [open, setOpen] = useState<Asked>();
  return (
    <>
      {asked.fields.length > 0 && may('facts.state') && !whyNoFacts(state, person.id) && (
        <Button small tone="quiet" onClick={() => setOpen(asked)}>
          <IconPencil aria-hidden /> {label}
        </Button>
      )}
      {open && <FactsForm {...open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function FactsForm({ title, fields, onClose }: Asked & { onClose: () => void }) {
  const { state } = useRoom();
  // Only what this person changed is sent, so that it undoes nobody else's correction.
  const [changed, setChanged] = useState<ReadonlyMap<string, string>>(new Map());
  const stated = statedOf({ fields }, factsInForce(state));
  const inLobby = state.phase === 'lobby';
  return (
    <CommandDialog
      wide
      title={title}
      description={`What you change stands in your name${inLobby ? '' : ', and the rules are checked again'}. To take a fact back, leave it blank.`}
      command={
        changed.size > 0 ? { type: 'facts.state', facts: Object.fromEntries(changed) } : undefined
      }
      action={inLobby ? 'State the facts' : 'State and check again'}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">
        {fields.map((field) => (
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
