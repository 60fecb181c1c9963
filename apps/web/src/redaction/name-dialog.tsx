import { idsOfPerson, LIMITS, MISSING, type Person, type SessionState } from '@council/engine/view';
import { useState } from 'react';
import { Dialog } from '@/ui/dialog';
import { Select } from '@/ui/fields';
import { LineList } from '@/ui/line-list';
import { filled } from '@/ui/lines';
import { RedactionForm, type RedactionProps } from './redaction-form';

/** Those who took part, and those who only came to the door. */
export function namedPeople(state: SessionState): Person[] {
  const all = [...state.knocks.map(({ person }) => person), ...state.people];
  const byId = new Map(all.map((one) => [idsOfPerson(state, one.id).toSorted().join(), one]));
  return [...byId.values()].filter(({ name }) => name !== MISSING);
}

/** Colleagues mostly write one word of a name. */
function likelySpellings(name = ''): string[] {
  const words = name.split(' ');
  return words.length > 1 ? words.filter((word) => word.length > 2).slice(0, LIMITS.spellings) : [];
}

export function NameDialog({ people, ...props }: RedactionProps & { people: Person[] }) {
  const [personId, setPersonId] = useState('');
  const [spellings, setSpellings] = useState<string[]>([]);

  function choose(id: string) {
    setPersonId(id);
    setSpellings(likelySpellings(people.find((person) => person.id === id)?.name));
  }

  return (
    <Dialog
      title="Erase a name"
      description="Their words and their ballot stay, with no name on them. The record says that you did it, and why."
      onClose={props.onClose}
    >
      <RedactionForm
        {...props}
        unwanted={{ kind: 'name', personId, spellings: filled(spellings) }}
        action="Erase for good"
      >
        <Select
          label="Person"
          name="personId"
          value={personId}
          onChange={(event) => choose(event.target.value)}
        >
          <option value="" disabled>
            Choose someone
          </option>
          {people.map(({ id, name, guest }) => (
            <option key={id} value={id}>
              {guest ? `${name} (guest)` : name}
            </option>
          ))}
        </Select>
        {personId && (
          <LineList
            legend="Also written as"
            noun="Spelling"
            field="spellings"
            limit={LIMITS.spellings}
            value={spellings}
            onChange={setSpellings}
          />
        )}
      </RedactionForm>
    </Dialog>
  );
}
