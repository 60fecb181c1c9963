import { nextTurnId } from '../floor/turns';
import { Refusal } from '../input/refusal';
import type { ModelName } from '../models/model';
import type { Draft } from '../session/events';
import { sameHolder } from '../session/queries';
import type { Seat, SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { checkForm } from './check-form';

export interface Readiness {
  model: ModelName;
  seats: [Seat, ...Seat[]];
  /** Its latest check. */
  check?: Turn;
}

/** Each model that the session would call, once, however many seats it holds. */
export function readinessOf(state: SessionState): Readiness[] {
  const models = new Map<ModelName, Readiness>();
  for (const seat of state.seats) {
    if (seat.holder.kind !== 'model') continue;
    const { model } = seat.holder;
    const check = state.turns.findLast(
      ({ role, holder }) => role === 'check' && sameHolder(holder, seat.holder),
    );
    const known = models.get(model);
    if (known) known.seats.push(seat);
    else models.set(model, { model, seats: [seat], check });
  }
  return [...models.values()];
}

function checked(state: SessionState, { seats: [{ id: seatId }] }: Readiness): Draft {
  const form = checkForm.name;
  const turnId = nextTurnId(state, form, seatId);
  return { type: 'turn.opened', data: { turnId, seatId, form, check: true } };
}

/** A check also says whether the brief fits, so an edit to the brief calls for another. */
export function checksDue(state: SessionState): Draft[] {
  return readinessOf(state)
    .filter(({ check }) => !check || check.seq < state.framedAt || check.status === 'stopped')
    .map((model) => checked(state, model));
}

/** A key that worked when the question was framed may not on the day. */
export function checkModels(state: SessionState): Draft[] {
  const idle = readinessOf(state).filter(({ check }) => check?.status !== 'open');
  if (idle.length === 0) throw new Refusal('wrong-phase', 'No model is waiting to be checked.');
  return idle.map((model) => checked(state, model));
}
