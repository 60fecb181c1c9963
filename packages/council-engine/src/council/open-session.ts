import { listOptions } from '../floor/options';
import type { Problem } from '../input/problems';
import { Refusal } from '../input/refusal';
import { toMicros } from '../models/caps';
import type { Cast, CastSeat, Supply } from '../protocols/set-up';
import { adoptRules } from '../rule-seats/adopting';
import { joined } from '../seating/door';
import type { Draft, DraftOf } from '../session/events';
import type { Person } from '../session/state';
import type { Holder, SeatRole } from '../session/terms';
import { fewestSeats, moderatorOf, opensSealed, settingsIn } from './casting';
import type { CouncilFile } from './council-file';

interface Sitting extends Supply {
  council: CouncilFile;
  /** Without people the session is unattended: it starts at once and ends unsigned. */
  people?: { moderator: Person; decider: Person };
  /** The host answers for the places that are kept for people, so they are filled from the start. */
  hostsPeople?: boolean;
  /** The id of the session that it reconvenes. */
  supersedes?: string;
  sample?: true;
}

/** A session's first events. */
export type Beginning = [DraftOf<'session.opened'>, ...Draft[]];

/** Throws a `Refusal` for a council that cannot sit. It stores nothing: `Driver.open` does. */
export function openSession(sitting: Sitting): Beginning {
  const { council, people, hostsPeople, supersedes, sample, ...supply } = sitting;
  const { question, brief, attachments, criteria, protocol, decision } = council;
  const { meeting, costCap } = council;
  const settings = settingsIn(council, supply);
  const cast = protocol.cast(council, supply);
  if (!people) requireSelfSufficient(cast, fewestSeats(protocol, settings), hostsPeople);

  const { seats, chair, checker } = cast;
  const moderatorModel = moderatorOf(council, cast, people !== undefined);

  const options = council.options.map((label) => ({ label }));
  const filled = (seatId: string, role: SeatRole, seat: CastSeat) =>
    seat.person && hostsPeople ? personSeated(seatId, role, seat) : [seatAdded(seatId, role, seat)];
  const present = new Map(Object.values(people ?? {}).map((person) => [person.id, person]));
  return [
    {
      type: 'session.opened',
      data: {
        protocol: protocol.id,
        protocolVersion: protocol.version,
        settings: protocol.settle(settings, question),
        outline: protocol.outline?.(settings),
        detail: council.detail,
        meeting: {
          ...meeting,
          openings: meeting.openings ?? opensSealed(protocol, people !== undefined),
        },
        costCap: costCap === undefined ? undefined : toMicros(costCap),
        ...decision,
        moderatorId: people?.moderator.id,
        deciderId: people?.decider.id,
        supersedes,
        sample,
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
    ...seats.flatMap((seat, index) => filled(`s${index + 1}`, 'seat', seat)),
    ...adoptRules(council, cast, supply),
    ...(protocol.chairless ? [] : filled('chair', 'chair', { name: 'Chair', ...chair })),
    ...(checker ? filled('checker', 'checker', { name: 'Checker', ...checker }) : []),
    ...(moderatorModel
      ? [seatAdded('moderator', 'moderator', { name: 'AI moderator', model: moderatorModel })]
      : []),
  ];
}

export const tooFewSeats = (seats: readonly unknown[], fewest: number): Problem[] =>
  seats.length < fewest ? [{ field: 'seats', message: `a session needs at least ${fewest}` }] : [];

function requireSelfSufficient(cast: Cast, fewest: number, hostsPeople = false): void {
  const problems = [...tooFewSeats(cast.seats, fewest), ...(hostsPeople ? [] : keptPlaces(cast))];
  if (problems.length > 0) throw Refusal.badInput(...problems);
}

function keptPlaces({ seats, chair, checker }: Cast): Problem[] {
  const message = 'needs a room to sit in; this session has no people';
  return [
    ...seats.flatMap(({ person }, at) =>
      person ? [{ field: `seats[${at}].person`, message }] : [],
    ),
    ...(chair.person ? [{ field: 'chair.person', message }] : []),
    ...(checker?.person ? [{ field: 'checker.person', message }] : []),
  ];
}

/** All that is known of the person is their place, so they go by its id and its name. */
function personSeated(seatId: string, role: SeatRole, seat: CastSeat): Draft[] {
  const { name, charter, checklist, part } = seat;
  const holder: Holder = { kind: 'person', personId: seatId };
  return [
    joined({ id: seatId, name, guest: true }),
    { type: 'seat.added', data: { seatId, role, holder, part }, parts: { charter, checklist } },
  ];
}

function seatAdded(
  seatId: string,
  role: SeatRole,
  { model, person, part, ...parts }: CastSeat,
): Draft {
  const machine: Holder = model ? { kind: 'model', model } : { kind: 'offline' };
  return {
    type: 'seat.added',
    data: { seatId, role, holder: person ? { kind: 'vacant' } : machine, part },
    parts,
  };
}
