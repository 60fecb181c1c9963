import { Confidence, LIMITS, openTurns, positionsOf, type Seat } from '@council/engine/view';
import { useEffect, useRef } from 'react';
import { Button } from '@/ui/button';
import { Input, Select, Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { CommandButton } from '../command-button';
import { useDraft } from '../drafts';
import { useCommand } from '../use-command';
import { useRoom } from '../use-room';

const NEW_OPTION = 'new';

/** A person's form for a speech. It can be filled in ahead, and sent once the floor is theirs. */
export function Composer({ seat }: { seat: Seat }) {
  const { state } = useRoom();
  const turnId = openTurns(state).find(({ seatId }) => seatId === seat.id)?.id;
  const standing = positionsOf(state).find(({ seatId }) => seatId === seat.id);
  const { draft, bind, discard } = useDraft('speech', {
    speech: '',
    position: standing?.optionId ?? '',
    newOption: '',
    confidence: '',
  });
  const { send, pending, error } = useCommand(discard);

  const words = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    // Never from a field or a control that the person is using.
    if (turnId && document.activeElement === document.body) words.current?.focus();
  }, [turnId]);

  const proposing = draft.position === NEW_OPTION;
  const unnamed = proposing && draft.newOption.trim() === '';
  function submit() {
    if (!turnId || unnamed) return;
    const answer = {
      speech: draft.speech,
      position: proposing ? null : draft.position || null,
      newOption: proposing ? draft.newOption : null,
      confidence: draft.confidence || null,
    };
    send({ type: 'turn.answer', turnId, answer });
  }

  return (
    <Form
      onSubmit={submit}
      error={error}
      className="space-y-2"
      onKeyDown={({ key, ctrlKey, metaKey }) => {
        if (key === 'Enter' && (ctrlKey || metaKey)) submit();
      }}
    >
      <Textarea
        ref={words}
        label="Your speech"
        hideLabel
        rows={turnId ? 2 : 1}
        placeholder={turnId ? 'Say what you think' : 'Draft your next turn. Only you can see it.'}
        readOnly={pending}
        {...bind('speech')}
      />
      <FormFault />
      {(turnId || draft.speech) && (
        <div className="flex flex-wrap items-start gap-2">
          <Select
            label="Position"
            hideLabel
            className="flex-1 basis-36 sm:max-w-72"
            {...bind('position')}
          >
            {/* A position can be changed, but not withdrawn. */}
            {!standing && <option value="">No position</option>}
            {state.options.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
            {state.options.length < LIMITS.options && (
              <option value={NEW_OPTION}>Propose a new option…</option>
            )}
          </Select>
          {proposing && (
            <Input
              label="New option"
              hideLabel
              placeholder="In a few words"
              hint={unnamed && 'Name the option before you send.'}
              className="flex-1 basis-52"
              {...bind('newOption')}
            />
          )}
          {draft.position && (
            <Select
              label="Confidence"
              hideLabel
              className="flex-1 basis-32 sm:max-w-44"
              {...bind('confidence')}
            >
              <option value="">How sure?</option>
              {Confidence.options.map((level) => (
                <option key={level} value={level}>
                  {level} confidence
                </option>
              ))}
            </Select>
          )}
          <div className="ml-auto flex gap-2">
            {turnId && (
              <CommandButton tone="quiet" command={{ type: 'turn.skip', turnId }}>
                Pass
              </CommandButton>
            )}
            <Button
              type="submit"
              tone={turnId ? 'primary' : 'plain'}
              disabled={!turnId || unnamed || pending}
            >
              {turnId ? 'Send' : 'Send on your turn'}
            </Button>
          </div>
        </div>
      )}
    </Form>
  );
}
