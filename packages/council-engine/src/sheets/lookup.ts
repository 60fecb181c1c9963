import { asModerator } from '../floor/conclusion-form';
import { conclusionFormIn, findForm } from '../protocols/registry';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import type { Sheet } from './sheet';

/** The form for a person's open turn, where it asks for more than speech and a position. */
export const sheetOf = (state: SessionState, turn: Turn): Sheet | undefined =>
  findForm(state, turn)?.sheet?.(state, turn);

export const mayBeSaidAloud = (state: SessionState, turn: Turn): boolean =>
  findForm(state, turn)?.aloud?.(state, turn) !== undefined;

/** The form in which the moderator writes the conclusion. */
export const conclusionSheet = (state: SessionState): Sheet | undefined =>
  conclusionFormIn(state).sheet?.(state, asModerator(state));
