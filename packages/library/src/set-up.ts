import {
  fewestSeats,
  parseFileToImport,
  tooFewSeats,
  type ModelName,
  type Problem,
} from '@council/engine';
import { callback, problemsIn, problemsWith, refuseAny } from './input';
import { nameOf, OwnModel } from './own/model';
import { OwnProtocol, OwnSettings } from './own/protocol';
import type { Holder, Seat } from './types/council';
import type { Model, Person, Protocol } from './types/own';

/** What a builder has been told, not yet checked. */
export interface Choices {
  name?: string;
  seats?: readonly Seat[];
  model?: string | Model;
  chair?: Holder;
  moderator?: Holder;
  protocol?: string | Protocol;
  settings: Record<string, unknown>;
  costCap?: number;
}

/** A council file with no question, and what a file cannot hold. */
export interface CouncilSetUp {
  file: object;
  models: ReadonlyMap<ModelName, Model>;
  /** By the name of their seat. */
  people: ReadonlyMap<string, Person | undefined>;
  chair?: Person;
  own?: { protocol: Protocol; settings: OwnSettings };
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Checks a council by the rules of the council file, so that the two cannot differ. */
export function setUp(choices: Choices): CouncilSetUp {
  const { protocol, settings } = choices;
  const { file: written, models, problems } = inWriting(choices);
  const isOwn = isObject(protocol);
  if (isOwn) {
    problems.push(...problemsWith(OwnProtocol, protocol, 'protocol'));
    problems.push(...problemsWith(OwnSettings, settings));
  }

  // A program's own protocol seats its council as a Panel does.
  const file = { ...written, ...(isOwn && { protocol: 'panel', settings: {} }) };
  const people = new Map<string, Person | undefined>();
  try {
    const { seats, ...council } = parseFileToImport(file);
    if (seats)
      problems.push(...tooFewSeats(seats, fewestSeats(council.protocol, council.settings)));
    seats?.forEach(({ name }, at) => people.set(name, choices.seats?.[at]?.person));
  } catch (error) {
    problems.push(...problemsIn(error).map(asBuilderNamesIt));
  }
  refuseAny(problems);

  const own = isOwn ? { protocol, settings: OwnSettings.parse(settings) } : undefined;
  return { file: structuredClone(file), models, people, chair: choices.chair?.person, own };
}

const asBuilderNamesIt = ({ field, message }: Problem): Problem => ({
  field: field.replace(/^settings\./, ''),
  message,
});

/** The choices with a name in place of each of the program's models, and a mark for each person. */
function inWriting(choices: Choices) {
  const problems: Problem[] = [];
  const models = new Map<ModelName, Model>();
  const named = new Map<string, string | Model>();

  function model(given: string | Model | undefined, field: string) {
    if (given === undefined) return undefined;
    const faults = isObject(given) ? problemsWith(OwnModel, given, field) : [];
    problems.push(...faults);
    if (faults.length > 0) return undefined;

    const name = isObject(given) ? nameOf(given) : given;
    if ((named.get(name) ?? given) !== given) {
      problems.push({ field, message: 'has the same name as another model' });
    }
    named.set(name, given);
    if (isObject(given)) models.set(name, given);
    return name;
  }

  function place(holder: Holder | undefined, field: string) {
    if (!isObject(holder)) return holder;
    const { person } = holder;
    problems.push(...problemsWith(callback().optional(), person, `${field}.person`));
    return {
      ...holder,
      model: model(holder.model, `${field}.model`),
      ...('person' in holder && { person: person !== undefined }),
    };
  }

  const file = {
    ...choices,
    model: model(choices.model, 'model'),
    seats: choices.seats?.map((seat, at) => place(seat, `seats[${at}]`)),
    chair: place(choices.chair, 'chair'),
    moderator: place(choices.moderator, 'moderator'),
  };
  return { file, models, problems };
}
