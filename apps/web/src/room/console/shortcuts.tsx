import { clsx } from 'clsx';
import { createContext, use, useEffect, useRef, useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { Dialog } from '@/ui/dialog';
import { Checkbox } from '@/ui/fields';

const SHORTCUTS = {
  N: 'Take the next step',
  P: 'Pause, or resume',
  S: 'Skip a turn, or stop a model',
  C: 'Call on a seat',
  O: 'Overrule the AI moderator',
  I: 'Interject',
  F: 'Close or open the floor',
  M: 'Add a minute to the turn',
  R: 'Add a round',
  E: 'End the discussion, and conclude',
  '?': 'Show this list',
};
export type Shortcut = keyof typeof SHORTCUTS;

/** Speech input and some screen readers send letters that were never meant as shortcuts. */
const TURNED_OFF = 'council:shortcuts-off';
const areOn = () => localStorage.getItem(TURNED_OFF) === null;

const TYPING_GAP_MS = 1_000;

/** A field can vanish mid-sentence as the room moves on. The rest of the sentence is still typing. */
function useTyping(): () => boolean {
  const typedAt = useRef<number>(undefined);
  useEffect(() => {
    function onKeyDown({ key, target, timeStamp }: KeyboardEvent) {
      const inField = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
      const goesOn = timeStamp - (typedAt.current ?? -Infinity) < TYPING_GAP_MS;
      const leaves = ['Escape', 'Tab', 'Enter'].includes(key);
      typedAt.current = (inField || goesOn) && !leaves ? timeStamp : undefined;
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('keydown', onKeyDown, options);
    document.addEventListener('click', () => (typedAt.current = undefined), options);
    return () => listening.abort();
  }, []);
  return () => typedAt.current !== undefined;
}

const IsTyping = createContext<() => boolean>(() => false);

/** Outlives the shortcuts inside it, which come and go with the phase. */
export function Shortcuts({ children }: { children: ReactNode }) {
  return <IsTyping value={useTyping()}>{children}</IsTyping>;
}

export function useShortcut(shortcut: Shortcut, onPress: () => void): void {
  const isTyping = use(IsTyping);
  const isCovered = () => document.querySelector('[role=dialog], [role=menu]') !== null;
  useHotkeys(shortcut, onPress, {
    // By the character, not its place, so that every keyboard layout has the same keys.
    useKey: true,
    ignoreModifiers: shortcut === '?',
    preventDefault: true,
    ignoreEventWhen: ({ repeat }) => repeat || isTyping() || isCovered() || !areOn(),
  });
}

const KEY_CAP =
  'grid h-4.5 min-w-4.5 place-items-center rounded border border-current/30 font-sans text-[11px] font-medium';

/** Beside a control, on a screen that is likely to have a keyboard. */
export function Key({ shortcut }: { shortcut: Shortcut }) {
  return (
    <kbd aria-hidden className={clsx(KEY_CAP, 'opacity-85 max-lg:hidden')}>
      {shortcut}
    </kbd>
  );
}

export function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  const [on, setOn] = useState(areOn);
  function turn(wanted: boolean) {
    if (wanted) localStorage.removeItem(TURNED_OFF);
    else localStorage.setItem(TURNED_OFF, 'true');
    setOn(wanted);
  }
  return (
    <Dialog
      title="Keyboard shortcuts"
      description="They never work while you type, or in a dialog."
      onClose={onClose}
    >
      <dl className="mb-4 space-y-2 border-b pb-4">
        {Object.entries(SHORTCUTS).map(([shortcut, meaning]) => (
          <div key={shortcut} className="flex items-center gap-3">
            <dt>
              <kbd className={KEY_CAP}>{shortcut}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <Checkbox
        label="Use shortcuts in this browser"
        checked={on}
        onChange={(event) => turn(event.target.checked)}
      />
    </Dialog>
  );
}
