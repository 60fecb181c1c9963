import { Refusal } from '../input/refusal';
import type { CommandOf } from '../session/commands';
import type { Draft, DraftOf } from '../session/events';
import {
  anyoneAnswered,
  canWrite,
  hasFailed,
  isAttended,
  openStage,
  openTurns,
  raceIsWon,
  seatsIn,
  turnsIn,
  yetToAsk,
} from '../session/queries';
import type { Seat, SessionState, Stage } from '../session/state';
import type { TerminationReason } from '../session/terms';
import type { Turn } from '../session/turn';
import { nextAside } from './asides';
import { goingOn } from './calling';
import { listProposals } from './options';
import { needsGoAhead } from './turn-order';
import { cutOpenTurns, nextTurnId } from './turns';

/** What an open stage does next by itself: ask, wait, turn to the moderator, or close. */
export function runStage(state: SessionState, stage: Stage): Draft[] {
  const outrun = raceIsWon(state, stage) ? turnsIn(state, stage).filter(isOpen) : [];
  if (outrun.length > 0) return outrun.map(cancelled);

  const unasked = yetToAsk(state, stage);
  const due = state.pause ? [] : unasked.filter(({ id }) => !needsGoAhead(state, { seatId: id }));
  if (due.length > 0) return due.flatMap((seat) => asked(state, stage, seat));

  const aside = nextAside(state);
  if (aside.length > 0 || unasked.length > 0 || openTurns(state).length > 0) return aside;

  const turns = turnsIn(state, stage);
  const allMuted = turns.length === 0 && seatsIn(state, stage).length > 0;
  // A pause holds the reveal too, which leaves time to retry a turn that was stopped.
  if (allMuted || state.pause) return [];
  if (stage.tolerant || !isAttended(state) || !wantsRetry(state, turns))
    return stageClosed(state, stage);
  return [{ type: 'floor.paused', data: { pause: { reason: 'unanswered' } } }];
}

const isOpen = ({ status }: Turn) => status === 'open';

const cancelled = ({ id: turnId }: Turn): Draft => ({
  type: 'turn.ended',
  data: { turnId, status: 'stopped', cancelled: true },
});

/** Whether a seat failed, or none answered, since the moderator was last given the chance to retry. */
function wantsRetry(state: SessionState, turns: readonly Turn[]): boolean {
  const offered = state.acts.findLast(
    (act) => act.type === 'floor.paused' && act.data.pause.reason === 'unanswered',
  );
  const silent = turns.every(({ role, status }) => role === 'seat' && status !== 'answered');
  // The script may end for want of the chair's answer, which stopping its model need not mean.
  const isMissed = (turn: Turn) =>
    silent || hasFailed(turn) || (turn.role === 'chair' && turn.status === 'stopped');
  return turns.some((turn) => turn.seq > (offered?.seq ?? 0) && isMissed(turn));
}

function asked(state: SessionState, stage: Stage, seat: Seat): Draft[] {
  const times = seat.holder.kind === 'model' ? (stage.times ?? 1) : 1;
  return Array.from({ length: times }).flatMap((_, index): Draft[] => {
    const opened = stageTurn(state, stage, seat, times > 1 ? index + 1 : undefined);
    if (!state.skipping.includes(seat.id)) return [opened];
    return [
      opened,
      { type: 'turn.ended', data: { turnId: opened.data.turnId, status: 'skipped' } },
    ];
  });
}

/** The moderator stands in for a chair that has neither a person nor a model. */
export function stageTurn(
  state: SessionState,
  { seq: stage, name: form, round, sealed }: Stage,
  { id: seatId, role, holder }: Seat,
  nth?: number,
): DraftOf<'turn.opened'> {
  const turnId = nextTurnId(state, form, seatId, nth);
  const standIn = role === 'chair' && !canWrite(holder) ? state.moderatorId : undefined;
  return {
    type: 'turn.opened',
    data: { turnId, seatId, form, stage, nth, round, standIn, sealed: sealed || undefined },
  };
}

function stageClosed(state: SessionState, stage: Stage): Draft[] {
  const { drafts, backs } = listProposals(state, turnsIn(state, stage));
  return [...drafts, { type: 'stage.closed', data: { reveals: stage.sealed || undefined, backs } }];
}

/** The moderator goes on without whoever has yet to answer. The record names them. */
export function closeStage(state: SessionState, command: CommandOf<'stage.close'>): Draft[] {
  const stage = openStage(state);
  if (stage?.seq !== command.stage) throw new Refusal('wrong-phase', 'That phase is already over.');
  const turns = turnsIn(state, stage);
  if (
    stage.sealed &&
    !anyoneAnswered(state) &&
    !turns.some(({ status }) => status === 'answered')
  ) {
    throw new Refusal('wrong-phase', 'No seat has answered yet, so there is nothing to reveal.');
  }
  const cut = cutOpenTurns(state, (turn) => turn.stage === stage.seq);
  return [...cut, ...stageClosed(state, stage), ...goingOn(state)];
}

/** Stops wherever it stands. What has been written under seal is revealed, so that it is not lost. */
function cutShort(state: SessionState): Draft[] {
  const stage = openStage(state);
  return [...cutOpenTurns(state), ...(stage ? stageClosed(state, stage) : [])];
}

export function endDeliberation(state: SessionState, reason: TerminationReason): Draft[] {
  return [...cutShort(state), { type: 'deliberation.ended', data: { reason } }];
}

/** Ends the whole session, with no conclusion. */
export function abandon(state: SessionState): Draft[] {
  return [...cutShort(state), { type: 'session.ended', data: { ending: 'closed-early' } }];
}

export function editContext(state: SessionState, { text }: CommandOf<'context.edit'>): Draft[] {
  if (!state.context) throw new Refusal('wrong-phase', 'This session has no context to edit yet.');
  if (text === state.context.text) {
    throw Refusal.badInput({ field: 'text', message: 'is the context as it stands' });
  }
  const wasAsked = state.pause?.reason === 'context' || state.pause?.reason === 'many-flags';
  const edited: Draft = { type: 'context.set', data: { source: 'moderator' }, parts: { text } };
  return wasAsked ? [edited, ...goingOn(state)] : [edited];
}
