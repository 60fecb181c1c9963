import { STAGES, type Stage } from '@council/engine/view';
import { useIsMutating } from '@tanstack/react-query';
import { Button } from '@/ui/button';
import { Card } from '@/ui/section';
import { useStoredDraft } from './drafts';
import { useRoom } from './use-room';

/** Words whose form closed before they were sent. They stay until their author lets them go. */
export function UnsentDrafts() {
  const { state } = useRoom();
  const [speech, storeSpeech] = useStoredDraft('speech');
  const [conclusion, storeConclusion] = useStoredDraft('conclusion');
  const [ballot, storeBallot] = useStoredDraft('ballot');
  const [signing, storeSigning] = useStoredDraft('signing');
  // The event that closes a form can arrive before the answer that clears its draft.
  if (useIsMutating() > 0) return null;

  const past = (stage: Stage) => STAGES.indexOf(state.stage) > STAGES.indexOf(stage);
  const drafts = [
    past('deliberating') && { what: 'turn', texts: [speech?.speech], store: storeSpeech },
    past('concluding') && {
      what: 'conclusion',
      texts: [conclusion?.recommendation, conclusion?.speech],
      store: storeConclusion,
    },
    past('voting') && { what: 'ballot', texts: [ballot?.reason], store: storeBallot },
    past('signing') && {
      what: 'decision',
      texts: [
        signing?.expectedResult,
        signing?.reason,
        ...(signing?.actions.map(({ text }) => text) ?? []),
      ],
      store: storeSigning,
    },
  ].filter((draft) => draft !== false);

  return drafts.map(({ what, texts, store }) => {
    const words = texts.filter(Boolean).join('\n\n').trim();
    return (
      words && (
        <Card
          key={what}
          title={`Your unsent ${what}`}
          lead="Only you can see this. It is not on the record."
          className="border-dashed border-edge"
          aside={
            <Button small onClick={() => store(undefined)}>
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
