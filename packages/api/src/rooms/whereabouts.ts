import type { Driver, Person, SessionState } from '@council/engine';
import { LRUCache } from 'lru-cache';
import type { Enquiry, Peers, RoomReport } from '../nodes/peers';
import { channel, socketsIn, type RoomServer } from './channels';

const REMEMBERED = 50_000;

export type Whereabouts = ReturnType<typeof createWhereabouts>;

/** Who has a room open on any node, and when the others last had. */
export function createWhereabouts(io: RoomServer, peers: Peers, driver: Pick<Driver, 'speech'>) {
  const lastSeen = new LRUCache<string, number>({ max: REMEMBERED });
  // A start, or the loss of what another node knew, counts as having seen everyone.
  let knownSince = Date.now();
  peers.onLoss(() => (knownSince = Date.now()));

  function report({ sessionId, askedAfter }: Enquiry): RoomReport {
    const seen = (id: string) => lastSeen.get(channel.personInSession(sessionId, id)) ?? 0;
    return {
      people: socketsIn(io, channel.session(sessionId)).map(({ data: { person, audience } }) => ({
        ...person,
        inPerson: audience === 'person',
      })),
      lastSeen: Object.fromEntries(askedAfter.map((id) => [id, seen(id)])),
      speech: driver.speech(sessionId),
    };
  }
  peers.answer(report);

  const survey = async (enquiry: Enquiry) => [...(await peers.ask(enquiry)), report(enquiry)];

  return {
    saw(sessionId: string, personId: string): void {
      lastSeen.set(channel.personInSession(sessionId, personId), Date.now());
    },

    /** Each once, with this node's last and in order of arrival. A shared screen stays on when its owner walks away. */
    async peopleIn(sessionId: string, { screensToo = false } = {}): Promise<Person[]> {
      const reports = await survey({ sessionId, askedAfter: [] });
      const people = reports
        .flatMap((one) => one.people)
        .flatMap(({ inPerson, ...person }) => (inPerson || screensToo ? [person] : []));
      return [...new Map(people.map((person) => [person.id, person])).values()];
    },

    /** In milliseconds by this server's clock; nothing while they are in the room. */
    async awaySince(session: SessionState, personId: string): Promise<number | undefined> {
      if (peers.isCutOff()) return undefined;
      const reports = await survey({ sessionId: session.id, askedAfter: [personId] });
      const people = reports.flatMap((one) => one.people);
      if (people.some(({ id, inPerson }) => id === personId && inPerson)) return undefined;
      const seen = reports.map((one) => one.lastSeen[personId] ?? 0);
      return Math.max(knownSince, Date.parse(session.openedAt), ...seen);
    },
  };
}
