import { Refusal } from '../input/refusal';
import type { Person, SessionState } from '../session/state';

/** A guest was asked to one meeting. What comes of it is the workspace's. */
export function requireMember({ guest }: Person, toDo: string): void {
  if (guest) throw new Refusal('not-allowed', `Only an admin or a member can ${toDo}.`);
}

export function requireDecision({ decision }: SessionState): void {
  if (!decision) throw new Refusal('wrong-phase', 'Only a signed decision can be followed up.');
}
