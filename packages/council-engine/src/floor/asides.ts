import { quote } from '../models/quote';
import type { Draft } from '../session/events';
import { floorTurn, latestRound, openStage, openTurns } from '../session/queries';
import type { SessionState } from '../session/state';
import { speechFormOf } from './speech-form';
import { nextTurnId } from './turns';

export const asideForm = speechFormOf('aside', (_state, { prompt }) => [
  prompt
    ? `The moderator asks you this. Answer it, and nothing else:\n${quote('request', prompt)}`
    : 'The moderator calls on you. Say what you most want the room to weigh now.',
  'Use at most 120 words.',
]);

/** Nobody speaks to the room before the sealed answers are out. Where rules decide, there are none. */
export const mayHearAsides = (state: SessionState): boolean =>
  state.phase === 'motion' ||
  state.rules?.decides === true ||
  (state.roundsCompleted > 0 && !openStage(state)?.sealed);

/** Gives the floor to the first seat that was called on and is not busy with a turn of its own. */
export function nextAside(state: SessionState): Draft[] {
  if (state.pause || floorTurn(state) || !mayHearAsides(state)) return [];
  const busy = new Set(openTurns(state).map(({ seatId }) => seatId));
  const call = state.called.find(({ seatId }) => !busy.has(seatId));
  if (!call) return [];

  const { seatId, question, prompt, retry } = call;
  const { name: form } = asideForm;
  const turnId = nextTurnId(state, form, seatId);
  const round = Math.max(1, latestRound(state));
  const asked = { turnId, seatId, form, round, question, retry: retry || undefined };
  return [{ type: 'turn.opened', data: { ...asked, chosenBy: 'moderator' }, parts: { prompt } }];
}

export const asidesAreOver = (state: SessionState): boolean =>
  !floorTurn(state) && (state.called.length === 0 || !mayHearAsides(state));
