import { LIMITS } from '@council/engine/view';
import { IconArrowMerge, IconPlaylistAdd } from '@tabler/icons-react';
import { useState } from 'react';
import { weighsOptions } from '@/councils/council-values';
import { Input } from '@/ui/fields';
import { CommandDialog } from '../command-dialog';
import { useRoom, type Room } from '../use-room';
import type { Closable, Offered } from './control';
import { PickOne } from './pick-one';

export const addOption = ({ state, may }: Room): Offered =>
  may('option.add') &&
  weighsOptions(state.protocol) &&
  state.options.length < LIMITS.options && {
    label: 'Add an option',
    icon: IconPlaylistAdd,
    does: (props) => <NewOption {...props} />,
  };

export const mergeOptions = ({ state, may }: Room): Offered =>
  may('option.merge') &&
  state.options.length > 1 && {
    label: 'Merge two options',
    icon: IconArrowMerge,
    does: (props) => <Merger {...props} />,
  };

function NewOption({ onClose }: Closable) {
  const [label, setLabel] = useState('');
  return (
    <CommandDialog
      title="Add an option"
      description="Any seat can back it from now on."
      command={{ type: 'option.add', label }}
      action="Add the option"
      onClose={onClose}
    >
      <Input
        label="Option"
        name="label"
        autoComplete="off"
        placeholder="In a few words"
        value={label}
        onChange={(event) => setLabel(event.target.value)}
      />
    </CommandDialog>
  );
}

function Merger({ onClose }: Closable) {
  const { options } = useRoom().state;
  const [optionId, setOptionId] = useState('');
  const [into, setInto] = useState('');
  const others = options.filter(({ id }) => id !== optionId);
  const isChosen = optionId && others.some(({ id }) => id === into);
  return (
    <CommandDialog
      title="Merge two options"
      description="The first leaves the board, and its backers move to the second. This cannot be undone."
      command={isChosen ? { type: 'option.merge', optionId, into } : undefined}
      action="Merge"
      onClose={onClose}
    >
      <PickOne label="Merge" choices={options} value={optionId} onChange={setOptionId} />
      <PickOne label="Into" choices={others} value={into} onChange={setInto} />
    </CommandDialog>
  );
}
