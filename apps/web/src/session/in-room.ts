import type { Turn } from '@council/engine/view';
import { createContext, type ReactNode } from 'react';

interface Room {
  /** Who is looking. */
  personId: string;
  /** What the room adds to a turn: live speech, or the moderator's controls. */
  extras: (turn: Turn) => ReactNode;
}

/** Absent in the record, whose transcript offers no control and is the same for everyone. */
export const InRoom = createContext<Room | undefined>(undefined);
