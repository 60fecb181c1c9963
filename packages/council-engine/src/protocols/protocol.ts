import type { z } from 'zod';
import type { SeatSpec } from '../council/seat-spec';
import type { Floor, Script } from '../floor/floor';
import type { Form } from '../floor/form';
import type { FloorSettings, Outline, TerminationReason } from '../session/terms';

export interface Protocol {
  id: string;
  /** Raise it when the script would ask for something else given the same log. */
  version: number;
  /** Checks a council's `settings` and fills in the defaults. */
  settings: z.ZodType<FloorSettings>;
  defaultSeats: readonly SeatSpec[];
  /** Whether these settings leave choices to a moderator, so that an unattended session seats one. */
  needsModerator(settings: FloorSettings): boolean;
  outline?(settings: FloorSettings): Outline;
  forms: readonly Form[];
  /** Runs from the start to the point where the chair concludes. */
  deliberate(floor: Floor): Script<TerminationReason>;
}
