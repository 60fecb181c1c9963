import {
  floorTurn,
  goesByStages,
  positionOf,
  standingOption,
  whyNoRemarks,
  type CommandInput,
  type Seat,
} from '@council/engine/view';
import { IconCheck } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import { Button } from '@/ui/button';
import { Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { CommandButton } from '../command-button';
import { useDraft } from '../drafts';
import { assignmentOf } from '../sheet/assignment';
import { useCommand } from '../use-command';
import { useRoom } from '../use-room';
import { OutOfTurn } from './out-of-turn';
import { isUnnamed, positionAnswer, PositionFields } from './position-fields';

const ALOUD = 'The record and AI seats get only what you write.';

/** One field for a person's words. On their turn it answers it; before, it is a draft or a remark. */
export function Composer({ seat }: { seat: Seat }) {
  const room = useRoom();
  const { state } = room;
  const turn = floorTurn(state);
  const turnId = turn?.seatId === seat.id ? turn.id : undefined;
  const standing = positionOf(state, seat.id)?.optionId;
  const { draft, bind, discard } = useDraft('speech', {
    speech: '',
    position: '',
    newOption: '',
    confidence: '',
  });
  const { send, pending, error } = useCommand(discard);

  const words = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    // Never from a control in use, nor where it would bring up a keyboard over "Said aloud".
    const idle = document.activeElement === document.body && matchMedia('(pointer: fine)').matches;
    if (turnId && idle) words.current?.focus();
  }, [turnId]);

  const { speech } = draft;
  const written = speech.trim() !== '';
  const position = standingOption(state, draft.position) || standing || '';
  const backing = { ...draft, position };
  const silenced = whyNoRemarks(state, seat);
  const blocked = pending || (turnId ? isUnnamed(backing) : silenced !== undefined);

  function submit(aloud = false) {
    const command: CommandInput = turnId
      ? { type: 'turn.answer', turnId, aloud, answer: { speech, ...positionAnswer(backing) } }
      : { type: 'remark.make', speech };
    if (!blocked) send(command);
  }

  // A sheet has its own form, and a second field would only draw the answer away from it.
  if (!turnId && assignmentOf(room)?.turn) return <OutOfTurn seat={seat} standing={standing} />;

  const waiting =
    state.phase === 'deliberating' && !goesByStages(state)
      ? 'Add a remark, or draft your turn'
      : 'Add a remark';
  return (
    <Form
      onSubmit={() => submit()}
      error={error}
      className="space-y-2"
      onKeyDown={({ key, ctrlKey, metaKey, target }) => {
        if (key === 'Enter' && (ctrlKey || metaKey) && target === words.current) submit();
      }}
    >
      <Textarea
        ref={words}
        label="Your speech"
        hideLabel
        rows={1}
        placeholder={turnId ? 'Write your view, or a line on what you said' : waiting}
        hint={
          turnId
            ? !written && ALOUD
            : (silenced ?? (written && 'Only you can see this until you send it.'))
        }
        readOnly={pending}
        {...bind('speech')}
      />
      <FormFault />
      {turnId ? (
        <div className="flex flex-wrap items-start gap-2">
          <PositionFields backing={backing} bind={bind} declared={standing !== undefined} />
          <div className="ml-auto flex gap-2 max-sm:w-full max-sm:*:flex-1">
            <CommandButton tone="quiet" command={{ type: 'turn.skip', turnId }}>
              Pass
            </CommandButton>
            <Button
              tone={written ? 'plain' : 'primary'}
              disabled={blocked}
              onClick={() => submit(true)}
            >
              <IconCheck /> Said aloud
            </Button>
            <Button
              type="submit"
              tone={written ? 'primary' : 'plain'}
              disabled={blocked || !written}
            >
              Send{' '}
              <span aria-hidden className="text-xs font-normal max-sm:hidden pointer-coarse:hidden">
                Ctrl ↵
              </span>
            </Button>
          </div>
        </div>
      ) : (
        <OutOfTurn seat={seat} standing={standing}>
          {written && !silenced && (
            <Button type="submit" small className="ml-auto" disabled={blocked}>
              Send as a remark
            </Button>
          )}
        </OutOfTurn>
      )}
    </Form>
  );
}
