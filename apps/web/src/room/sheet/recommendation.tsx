import { concludeOffline, statements, wordOfflineConclusion } from '@council/engine/view';
import { IconLock } from '@tabler/icons-react';
import { Button } from '@/ui/button';
import { Textarea } from '@/ui/fields';
import { useRoom } from '../use-room';
import { Segments } from './segments';
import type { SheetDraft } from './sheet-draft';

interface RecommendationProps {
  draft: SheetDraft;
  edit: (changes: Partial<SheetDraft>) => void;
}

/** What every conclusion has, whatever its sheet adds. */
export function Recommendation({ draft, edit }: RecommendationProps) {
  const { state } = useRoom();

  function startFromPositions() {
    const { data } = concludeOffline(state);
    const { recommendation, reasoning } = wordOfflineConclusion(state, data);
    // With no leading option there is nothing to recommend, and that is for the writer to fill in.
    edit({
      recommendation: data.optionId ? recommendation : '',
      speech: reasoning,
      position: data.optionId ?? '',
    });
  }

  return (
    <>
      {!draft.recommendation && !draft.speech && statements(state).length > 0 && (
        <Button small onClick={startFromPositions}>
          Start from the positions
        </Button>
      )}
      <Textarea
        label="Recommendation"
        name="recommendation"
        rows={2}
        placeholder="It becomes the draft of the motion."
        value={draft.recommendation}
        onChange={({ target }) => edit({ recommendation: target.value })}
      />
      {state.options.length > 0 && (
        <Segments
          label="Option recommended"
          field="option"
          optional
          choices={state.options.map(({ id, label }) => ({ value: id, label }))}
          value={draft.position}
          onChange={(position) => edit({ position })}
        />
      )}
    </>
  );
}

/** One that code has written, and nobody can reword. */
export function FixedRecommendation({ children }: { children: string }) {
  return (
    <div className="rounded-md bg-wash px-3 py-2">
      <p className="flex items-center gap-1 text-xs font-medium text-soft">
        <IconLock aria-hidden className="size-3.5!" /> Recommendation, from the rules
      </p>
      <p dir="auto" className="mt-1 leading-relaxed font-medium">
        {children}
      </p>
    </div>
  );
}
