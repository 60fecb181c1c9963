import { optionLabel, type SessionState, type Vote } from '@council/engine/view';

/** Who is recorded as dissenting turns on this, so voters see it beside the wording. */
export function AdoptedOption({ state, vote: { optionId } }: { state: SessionState; vote: Vote }) {
  if (state.options.length === 0) return null;
  return (
    <p dir="auto" className="mt-1 text-xs text-soft">
      {optionId
        ? `Adopts the option “${optionLabel(state, optionId)}”.`
        : 'Adopts none of the options.'}
    </p>
  );
}
