import { ANYONE, viewOf, type Broadcast } from '@council/engine';
import { channel, type RoomServer } from './channels';

export function createBroadcast(io: RoomServer): Broadcast {
  return {
    events(state, events) {
      const own = (personId: string) => channel.personInSession(state.id, personId);
      // Before anything is sent. They are refused when they connect again.
      if (events.some(({ type }) => type === 'person.removed')) {
        const screens = state.removed.map((personId) => channel.screensOf(state.id, personId));
        io.in([...state.removed.map(own), ...screens]).disconnectSockets();
      }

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
