import { PHASES, seatHeldBy, type Phase } from '@council/engine/view';
import { useIsMutating } from '@tanstack/react-query';
import { Button } from '@/ui/button';
import { Card } from '@/ui/section';
import { useStoredDraft } from './drafts';
import { useMayFileLate } from './lobby';
import { useRoom } from './use-room';

/** Words whose form closed before they were sent. They stay until their author lets them go. */
export function UnsentDrafts() {
  const { state, person, may } = useRoom();
  const mayFileLate = useMayFileLate();
  const opening = useStoredDraft('opening');
  const question = useStoredDraft('question');
  const speech = useStoredDraft('speech');
  const conclusion = useStoredDraft('conclusion');
  const ballot = useStoredDraft('ballot');
  const signing = useStoredDraft('signing');
  // The event that closes a form can arrive before the answer that clears its draft.
  if (useIsMutating() > 0) return null;

  const past = (phase: Phase) => PHASES.indexOf(state.phase) > PHASES.indexOf(phase);
  const composing = may('remark.make') && seatHeldBy(state, person.id) !== undefined;
  const drafts = [
    !mayFileLate && {
      what: 'opening',
      texts: [opening.stored?.speech, opening.stored?.changeMyMind],
      ...opening,
    },
    !composing && { what: 'turn', texts: [speech.stored?.speech], ...speech },
    past('deliberating') && { what: 'question', texts: [question.stored?.text], ...question },
    past('concluding') && {
      what: 'conclusion',
      texts: [conclusion.stored?.recommendation, conclusion.stored?.speech],
      ...conclusion,
    },
    past('voting') && {
      what: 'ballot',
      texts: [
        ballot.stored?.choice && `You chose “${ballot.stored.choice}”, and it was not cast.`,
        ballot.stored?.reason,
      ],
      ...ballot,
    },
    past('signing') && {
      what: 'decision',
      texts: [
        signing.stored?.expectedResult,
        signing.stored?.reason,
        ...(signing.stored?.actions.map(({ text }) => text) ?? []),
      ],
      ...signing,
    },
  ].filter((draft) => draft !== false);

  return drafts.map(({ what, texts, discard }) => {
    const words = texts.filter(Boolean).join('\n\n').trim();
    return (
      words && (
        <Card
          key={what}
          title={`Your unsent ${what}`}
          lead="Only you can see this. It is not on the record."
          className="border-dashed border-edge"
          aside={
            <Button small onClick={discard}>
              Discard
            </Button>
          }
        >
          <p dir="auto" className="whitespace-pre-wrap">
            {words}
          </p>
        </Card>
      )
    );
  });
}
