import {
  isHeldBy,
  isOpening,
  openingOf,
  seatHeldBy,
  standingOption,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import type { Drafts } from '../drafts';

type OpeningDraft = Drafts['opening'];

/** The two positions that are not options. Options' ids are in capitals. */
export const OWN_ANSWER = 'own';
export const UNDECIDED = 'undecided';

/** What this person has filed in their seat or, failing that, in one that they have left. */
export function lastOpeningBy(state: SessionState, personId: string): Turn | undefined {
  const seat = seatHeldBy(state, personId);
  return (
    (seat && openingOf(state, seat)) ??
    state.turns.findLast((turn) => isOpening(turn) && isHeldBy(turn, personId))
  );
}

export function draftFrom(opening: Turn | undefined): OpeningDraft {
  const { speech = '', changeMyMind = '', position, proposal } = opening ?? {};
  const unlisted = proposal ? OWN_ANSWER : opening ? UNDECIDED : '';
  return {
    speech,
    changeMyMind,
    position: position?.optionId ?? unlisted,
    newOption: proposal?.label ?? '',
    confidence: (position ?? proposal)?.confidence,
  };
}

/** The position that a draft takes now: none, if its option has been withdrawn since. */
export function positionIn(state: SessionState, { position }: OpeningDraft): string | undefined {
  if (state.options.length === 0) return OWN_ANSWER;
  return standingOption(state, position) || undefined;
}

export function answerFrom(state: SessionState, draft: OpeningDraft) {
  const chosen = positionIn(state, draft);
  const position = state.options.find(({ id }) => id === chosen)?.id ?? null;
  const newOption = (chosen === OWN_ANSWER && draft.newOption.trim()) || null;
  const confidence = ((position ?? newOption) && draft.confidence) ?? null;
  return {
    speech: draft.speech,
    changeMyMind: draft.changeMyMind,
    position,
    newOption,
    confidence,
  };
}
