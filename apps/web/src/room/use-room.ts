import { refusalOf, type CommandInput } from '@council/engine/view';
import { createContext, use } from 'react';
import type { Outputs } from '@/api/trpc';
import type { RoomConnection, RoomSnapshot } from './live/room-connection';

export type Access = Outputs['sessions']['access'];

interface Connected extends RoomSnapshot, Access {
  connection: RoomConnection;
  /** Shows a refusal where it outlives the form that led to it. */
  report: (message: string | undefined) => void;
}

export const RoomContext = createContext<Connected | null>(null);

export type Room = ReturnType<typeof useRoom>;

export function useRoom() {
  const room = use(RoomContext);
  if (!room) throw new Error('This component belongs inside a room.');
  const { state, person, can } = room;
  return {
    ...room,
    moderating: can.act && person.id === state.moderatorId,
    /** Asks the same table that the server will, so no control is offered only to be refused. */
    may: (type: CommandInput['type']) => can.act && !refusalOf(state, person.id, type),
  };
}
