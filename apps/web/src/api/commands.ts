import type { CommandInput } from '@council/engine/view';
import { nanoid } from 'nanoid';

/** A command with the id that makes it safe to send twice. */
export const addressed = (sessionId: string, command: CommandInput) => ({
  sessionId,
  id: nanoid(),
  command,
});
