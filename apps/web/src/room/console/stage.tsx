import {
  anyoneAnswered,
  canRetry,
  hasFailed,
  missingFrom,
  openStage,
  seatName,
  seatNames,
  turnsIn,
  yetToAsk,
  type SessionState,
} from '@council/engine/view';
import { IconRefresh, IconSquareCheck } from '@tabler/icons-react';
import type { Room } from '../use-room';
import { confirmed, type Offered } from './control';

/** Whether there is anything to go on from, counting what is still sealed. */
const hasAnswers = (state: SessionState): boolean =>
  anyoneAnswered(state) ||
  turnsIn(state, openStage(state)).some(
    ({ role, status }) => role === 'seat' && status === 'answered',
  );

export function closeStage({ state, may }: Room): Offered {
  const stage = openStage(state);
  if (!stage || !may('stage.close')) return false;
  const missing = [...missingFrom(state, stage), ...yetToAsk(state, stage).map(({ id }) => id)];
  const sentences = [
    missing.length > 0 &&
      `There is no answer from ${seatNames(state, missing)}. The record will say so.`,
    stage.sealed && 'The answers that are in are revealed.',
  ];
  const label = 'Close the phase';
  return {
    label,
    icon: IconSquareCheck,
    unless: stage.sealed && !hasAnswers(state) ? 'No seat has answered yet' : undefined,
    does: confirmed(
      { type: 'stage.close', stage: stage.seq },
      {
        title: `Close “${stage.title}” now?`,
        description: sentences.filter(Boolean).join(' '),
        action: label,
      },
    ),
  };
}

/** The turns over which a stage has paused: those that failed or, if none did, all of them. */
function unansweredIn(state: SessionState) {
  const turns = turnsIn(state, openStage(state)).filter((turn) => canRetry(state, turn));
  return turns.some(hasFailed) ? turns.filter(hasFailed) : turns;
}

export function retryUnanswered({ state, may }: Room): Offered {
  const turns = unansweredIn(state);
  const [turn, another] = turns;
  return (
    may('turn.retry') &&
    turn && {
      label: another ? `Retry all ${turns.length}` : `Retry ${seatName(state, turn.seatId)}`,
      icon: IconRefresh,
      does: turns.map(({ id: turnId }) => ({ type: 'turn.retry', turnId })),
    }
  );
}
