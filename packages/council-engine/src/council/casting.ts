import { MIN_SEATS } from '../lobby/starting';
import type { ModelName } from '../models/model';
import type { AnySettings, Cast, Lineup, SetUp, Supply } from '../protocols/set-up';
import type { Holding, SeatSpec } from './seat-spec';

/** Seats take the providers in turn, so that a council is not one model agreeing with itself. */
export const modelInTurn = (index: number, models: readonly ModelName[]): ModelName | undefined =>
  models[index % models.length];

/** Gives a place that names no holder the first of `models` that there is. */
export function filledBy<Place extends Holding>(
  place: Place,
  ...models: (ModelName | undefined)[]
): Place {
  return place.person ? place : { ...place, model: place.model ?? models.find(Boolean) };
}

/** The seats that a file lists. One that is left without a model is offline. */
export const listedSeats = ({ seats, model }: Lineup): SeatSpec[] | undefined =>
  seats?.map((seat) => filledBy(seat, model));

/** A listed seat with the charter and checklist of the part that it plays, where it has none of its own. */
export const inheriting = (seat: SeatSpec, part?: SeatSpec): SeatSpec => ({
  ...seat,
  charter: seat.charter || part?.charter,
  checklist: seat.checklist ?? part?.checklist,
});

export const modelsOf = (places: readonly Holding[]): ModelName[] =>
  places.flatMap(({ model }) => model ?? []);

/** The council's seats, or else the protocol's own on the models at hand. The first seat's model chairs. */
export function castInTurn(
  lineup: Lineup,
  { defaultModels }: Supply,
  own: readonly SeatSpec[],
): Cast {
  const { preset, model, chair } = lineup;
  const seats =
    listedSeats(lineup) ??
    (preset?.seats ?? own).map((seat, index) =>
      filledBy(seat, model, modelInTurn(index, defaultModels)),
    );
  return { seats, chair: filledBy(chair, model, ...modelsOf(seats)) };
}

/** A council's own settings, over the operator's defaults for its protocol. */
export const settingsIn = (
  { protocol, settings }: { protocol: SetUp; settings: AnySettings },
  { defaultSettings }: Partial<Supply>,
): AnySettings => ({ ...defaultSettings?.[protocol.id], ...settings });

export const fewestSeats = (protocol: SetUp, settings: AnySettings): number =>
  protocol.outline?.(settings).fewestSeats ?? MIN_SEATS;

/** A protocol in stages seals its first, so openings would only say the same thing twice. */
export const opensSealed = (protocol: SetUp, attended: boolean): boolean =>
  attended && !protocol.outline;

/** With no person to moderate, the chair's model stands in where the settings need a moderator. */
export function moderatorOf(
  { protocol, settings, moderator }: { protocol: SetUp; settings: AnySettings; moderator: Holding },
  { chair }: Cast,
  attended: boolean,
): ModelName | undefined {
  const needsStandIn = !attended && protocol.needsModerator?.(settings);
  return moderator.model ?? (needsStandIn ? chair.model : undefined);
}
