import { seatHeldBy, seatName, seatOf, waitingQuestions, whyNoRemarks } from '@council/engine/view';
import { Button } from '@/ui/button';
import { Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { CommandButton } from './command-button';
import { useDraft } from './drafts';
import { useCommand } from './use-command';
import { useRoom } from './use-room';

/** From a seat's card on the map. The moderator asks outright; others ask an AI seat through the moderator. */
export function QuestionSeat({ seatId }: { seatId: string }) {
  const { state, person, may } = useRoom();
  const { draft, edit, discard } = useDraft('question', { seatId, text: '' });
  const { send, pending, error } = useCommand(discard);

  const { holder, muted } = seatOf(state, seatId);
  const own = seatHeldBy(state, person.id);
  const outright = may('floor.call');
  const mayAsk = outright
    ? holder.kind === 'model' || (holder.kind === 'person' && own?.id !== seatId)
    : holder.kind === 'model' && may('question.ask') && own && !whyNoRemarks(state, own);
  if (!mayAsk || muted) return null;

  const name = seatName(state, seatId);
  const { text } = draft;
  const waiting = waitingQuestions(state).filter(
    ({ from, to }) => to === seatId && (outright || from === own?.id),
  );
  return (
    <div className="space-y-3">
      {waiting.map(({ seq, from, text: asked }) => (
        <p key={seq} className="flex items-center justify-between gap-3 text-soft">
          <span className="min-w-0">
            {outright ? `${seatName(state, from)} asks` : 'With the moderator'}: “<bdi>{asked}</bdi>
            ”
          </span>
          {outright && (
            <CommandButton small command={{ type: 'question.put', question: seq }}>
              Put it
            </CommandButton>
          )}
        </p>
      ))}
      {state.called.some((call) => call.seatId === seatId) && (
        <p className="text-soft">{name} will answer when the floor is free.</p>
      )}
      <Form
        error={error}
        className="space-y-2"
        onSubmit={() =>
          send(
            outright
              ? { type: 'floor.call', seatId, prompt: text }
              : { type: 'question.ask', seatId, text },
          )
        }
      >
        <Textarea
          label={`Your question for ${name}`}
          name={outright ? 'prompt' : 'text'}
          rows={2}
          hint="The answer is for the whole room, and goes on the record."
          value={text}
          onChange={({ target }) => edit({ seatId, text: target.value })}
        />
        <FormFault />
        <Button type="submit" tone="primary" disabled={pending || !text.trim()}>
          {outright ? 'Ask' : 'Send to the moderator'}
        </Button>
      </Form>
    </div>
  );
}
