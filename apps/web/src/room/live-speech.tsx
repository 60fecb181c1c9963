import { isHeldBy, seesAliases, withNames, type Turn } from '@council/engine/view';
import { useSyncExternalStore } from 'react';
import remend from 'remend';
import { Markdown } from '@/ui/markdown';
import { useRoom } from './use-room';

/** An open turn: what a model has said so far, or who is being waited for. */
export function LiveSpeech({ turn }: { turn: Turn }) {
  const { connection, person, state } = useRoom();
  const { speech } = connection;
  const heard = useSyncExternalStore(speech.subscribe, () => speech.get()[turn.id]);
  if (heard?.text && heard.attempt === turn.calls.length) {
    const text = seesAliases(state, turn) ? withNames(state, heard.text) : heard.text;
    // Closes the emphasis or code that is still open mid-stream, so that no stray marks flicker.
    return <Markdown>{remend(text, { linkMode: 'text-only' })}</Markdown>;
  }

  if (turn.held)
    return <p className="text-warn">Not asked yet: the call could pass a cap on cost.</p>;
  // In a stage, the seat's card says how far it has got.
  if (turn.stage !== undefined) return null;
  if (turn.holder.kind !== 'person')
    return <p className="text-soft motion-safe:animate-pulse">Thinking…</p>;
  return (
    <p className="text-soft">
      {isHeldBy(turn, person.id) ? 'You have the floor.' : 'Has the floor.'}
    </p>
  );
}
