import { mayBeSaidAloud, positionOf, standingOption } from '@council/engine/view';
import { IconCheck, IconLock } from '@tabler/icons-react';
import { useEffect, useId, useRef } from 'react';
import { Button } from '@/ui/button';
import { Form, FormFault } from '@/ui/form';
import { CommandButton } from '../command-button';
import { isUnnamed, positionAnswer } from '../dock/position-fields';
import { useDraft } from '../drafts';
import { useCommand } from '../use-command';
import { useRoom } from '../use-room';
import { CONCLUSION, type Assignment } from './assignment';
import { PositionChoice } from './position-choice';
import { Reading } from './reading';
import { FixedRecommendation, Recommendation } from './recommendation';
import { answerTo, BLANK, draftOf } from './sheet-draft';
import { SheetFields } from './sheet-fields';

const OFFICERS_PASS = {
  title: 'Pass this turn?',
  description: 'Nobody else is asked for it, and the record will say that it was not given.',
};

/** The one form for every typed turn, and for the conclusion. */
export function SheetForm({ slot, title, sheet, turn }: Assignment) {
  const { state } = useRoom();
  const id = useId();
  const body = useRef<HTMLDivElement>(null);
  // When a phase is held again, a person starts from what they wrote the first time.
  const { speech = '' } =
    state.turns.findLast(
      ({ form, seatId, status }) =>
        form === slot && seatId === turn?.seatId && status === 'answered',
    ) ?? {};
  const start = sheet.startsFrom ? draftOf(sheet, sheet.startsFrom) : { ...BLANK, speech };
  const { draft: stored, edit, discard } = useDraft('sheet', start, slot);
  const { send, pending, error } = useCommand(discard);

  useEffect(() => {
    // Never from a control in use, nor where it would bring up a keyboard over the task.
    if (document.activeElement !== document.body || !matchMedia('(pointer: fine)').matches) return;
    body.current?.querySelector('textarea')?.focus({ preventScroll: true });
  }, []);

  const concludes = slot === CONCLUSION;
  const standing = turn && positionOf(state, turn.seatId)?.optionId;
  const draft = { ...stored, position: standingOption(state, stored.position) || standing || '' };
  const blocked = pending || isUnnamed(draft);

  function submit(aloud = false) {
    if (blocked) return;
    const { newOption, ...position } = positionAnswer(draft);
    const answer = {
      speech: draft.speech,
      ...(sheet.stance && position),
      ...(sheet.stance === 'proposal' && { newOption }),
      ...(concludes &&
        !sheet.recommendation && {
          recommendation: draft.recommendation,
          option: position.position,
        }),
      ...Object.fromEntries(
        sheet.fields.map((field) => [field.name, answerTo(state, field, draft.fields[field.name])]),
      ),
    };
    send(
      turn
        ? { type: 'turn.answer', turnId: turn.id, answer, aloud }
        : { type: 'conclusion.write', answer },
    );
  }

  return (
    <Form
      final
      aria-labelledby={id}
      tabIndex={-1}
      error={error}
      className="flex min-h-0 flex-1 flex-col outline-none"
      onSubmit={() => submit()}
      onKeyDown={({ key, ctrlKey, metaKey }) => {
        if (key === 'Enter' && (ctrlKey || metaKey)) submit();
      }}
    >
      <div ref={body} className="relative min-h-0 flex-1 scroll-py-8 space-y-4 overflow-y-auto p-4">
        <div>
          <h2 id={id} className="text-[15px] font-semibold">
            {title}
          </h2>
          <p className="mt-0.5 whitespace-pre-line text-soft">{sheet.task}</p>
        </div>
        <Reading sheet={sheet} turn={turn} />
        <SheetFields
          sheet={sheet}
          draft={draft}
          edit={edit}
          lead={
            concludes &&
            (sheet.recommendation ? (
              <FixedRecommendation>{sheet.recommendation}</FixedRecommendation>
            ) : (
              <Recommendation draft={draft} edit={edit} />
            ))
          }
        >
          {sheet.stance && (
            <PositionChoice
              kind={sheet.stance}
              draft={draft}
              declared={standing !== undefined}
              edit={edit}
            />
          )}
        </SheetFields>
      </div>
      <div className="space-y-2 border-t px-4 py-2.5">
        <FormFault />
        <div className="flex justify-end gap-2">
          {turn && (
            <CommandButton
              tone="quiet"
              className="mr-auto -ml-3"
              command={{ type: 'turn.skip', turnId: turn.id }}
              confirm={turn.role === 'seat' || concludes ? undefined : OFFICERS_PASS}
            >
              Pass
            </CommandButton>
          )}
          {turn && mayBeSaidAloud(state, turn) && (
            <Button
              disabled={blocked}
              title="The record and AI seats get only what you write."
              onClick={() => submit(true)}
            >
              <IconCheck /> Said aloud
            </Button>
          )}
          <Button type="submit" tone="primary" disabled={blocked}>
            {turn?.sealed && <IconLock aria-hidden />}
            {concludes ? 'Give the conclusion' : turn?.sealed ? 'Send, sealed' : 'Send'}
          </Button>
        </div>
      </div>
    </Form>
  );
}
