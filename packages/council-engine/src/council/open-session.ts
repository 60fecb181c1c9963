import { listOptions } from '../floor/options';
import { Refusal } from '../input/refusal';
import { MIN_SEATS } from '../lobby/starting';
import { toMicros } from '../models/caps';
import type { ModelName } from '../models/model';
import type { Tiers } from '../models/tiers';
import { joined } from '../seating/door';
import type { Draft } from '../session/events';
import type { Person } from '../session/state';
import type { Holder, SeatRole } from '../session/terms';
import { seatsOf } from './casting';
import type { CouncilFile } from './council-file';
import type { SeatSpec } from './seat-spec';

export interface Opening {
  council: CouncilFile;
  /** One model from each provider that is set up. Only seats that the file does not list get them. */
  defaultModels: readonly ModelName[];
  tiers?: Tiers;
  /** Without people the session is unattended: it starts at once and ends unsigned. */
  people?: { moderator: Person; decider: Person };
}

export function openSession({ council, defaultModels, people }: Opening): Draft[] {
  const { question, brief, attachments, criteria, protocol, settings, decision } = council;
  const { meeting, costCap } = council;
  const seats = seatsOf(council, defaultModels);
  if (!people) requireSelfSufficient(council, seats);

  const chairModel =
    council.chair.model ?? council.model ?? seats.find(({ model }) => model)?.model;
  const chair = { name: 'Chair', person: council.chair.person, model: chairModel };
  const standIn = !people && protocol.needsModerator(settings) ? chairModel : undefined;
  const moderatorModel = council.moderator.model ?? standIn;

  const options = council.options.map((label) => ({ label }));
  const present = new Map(Object.values(people ?? {}).map((person) => [person.id, person]));
  return [
    {
      type: 'session.opened',
      data: {
        protocol: protocol.id,
        protocolVersion: protocol.version,
        settings,
        meeting: { ...meeting, openings: meeting.openings ?? people !== undefined },
        costCap: costCap === undefined ? undefined : toMicros(costCap),
        ...decision,
        moderatorId: people?.moderator.id,
        deciderId: people?.decider.id,
      },
      parts: {
        question,
        brief,
        attachments,
        criteria,
        councilName: council.name ?? council.preset?.name,
      },
    },
    ...[...present.values()].map(joined),
    ...listOptions({ options: [], formerOptions: [] }, options).drafts,
    ...seats.map((seat, index) => seatAdded(`s${index + 1}`, 'seat', seat)),
    seatAdded('chair', 'chair', chair),
    ...(moderatorModel
      ? [seatAdded('moderator', 'moderator', { name: 'AI moderator', model: moderatorModel })]
      : []),
  ];
}

function requireSelfSufficient(council: CouncilFile, seats: readonly SeatSpec[]): void {
  const message = 'needs a room to sit in; this session has no people';
  const problems = [
    ...(seats.length < MIN_SEATS
      ? [{ field: 'seats', message: `a session needs at least ${MIN_SEATS}` }]
      : []),
    ...seats.flatMap(({ person }, at) =>
      person ? [{ field: `seats[${at}].person`, message }] : [],
    ),
    ...(council.chair.person ? [{ field: 'chair.person', message }] : []),
  ];
  if (problems.length > 0) throw Refusal.badInput(...problems);
}

function seatAdded(seatId: string, role: SeatRole, { model, person, ...parts }: SeatSpec): Draft {
  const machine: Holder = model ? { kind: 'model', model } : { kind: 'offline' };
  return {
    type: 'seat.added',
    data: { seatId, role, holder: person ? { kind: 'vacant' } : machine },
    parts,
  };
}
