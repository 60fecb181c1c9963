import { MIN_SEATS } from '../lobby/starting';
import type { ModelName } from '../models/model';
import type { CouncilFile } from './council-file';
import type { SeatSpec } from './seat-spec';

/** Who holds a council's seats and its chair. */
export interface Cast {
  seats: readonly SeatSpec[];
  chair: CouncilFile['chair'];
}

/** Seats take the providers in turn, so that a council is not one model agreeing with itself. */
export const modelInTurn = (index: number, models: readonly ModelName[]): ModelName | undefined =>
  models[index % models.length];

/** A file's seats written out. Only those that it does not list get default models. */
export function seatsOf(
  { seats, preset, protocol, model }: Pick<CouncilFile, 'seats' | 'preset' | 'protocol' | 'model'>,
  defaultModels: readonly ModelName[],
): SeatSpec[] {
  if (seats)
    return seats.map((seat) => (seat.person ? seat : { ...seat, model: seat.model ?? model }));
  return (preset?.seats ?? protocol.defaultSeats).map((seat, index) => ({
    ...seat,
    model: model ?? modelInTurn(index, defaultModels),
  }));
}

/** Why the AI seats could not hold a session alone, if they could not. */
export function whyPeopleAreNeeded({ seats, chair }: Cast): string | undefined {
  const kept = [
    ...seats.filter(({ person }) => person).map(({ name }) => name),
    ...(chair.person ? ['the chair'] : []),
  ];
  if (kept.length > 0) return `it keeps ${new Intl.ListFormat('en-GB').format(kept)} for people`;
  return seats.length < MIN_SEATS ? `it has fewer than ${MIN_SEATS} AI seats` : undefined;
}
