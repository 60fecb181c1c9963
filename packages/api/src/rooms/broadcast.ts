import { ANYONE, viewOf, type Broadcast } from '@council/engine';
import type { Peers } from '../nodes/peers';
import { channel, putOut, type RoomServer } from './channels';

export function createBroadcast(io: RoomServer, peers: Peers): Broadcast {
  return {
    events(state, events) {
      const own = (personId: string) => channel.personInSession(state.id, personId);
      // Before anything is sent, and each time, since another node may have stored the removal.
      if (state.removed.length > 0 && !state.ending) {
        const screens = state.removed.map((personId) => channel.screensOf(state.id, personId));
        putOut(io, [...state.removed.map(own), ...screens]);
      }
      peers.tell('stored', state.id);

      // Only an event's author can see more of it than anyone else, so all others share one message.
      const authors = [...new Set(events.flatMap(({ by }) => by ?? []))];
      io.to(channel.session(state.id))
        .except(authors.map(own))
        .emit('events', viewOf(state, ANYONE, events));
      for (const personId of authors) {
        io.to(own(personId)).emit('events', viewOf(state, { personId }, events));
      }
    },
    delta: (sessionId, delta) => void io.to(channel.session(sessionId)).emit('delta', delta),
  };
}
