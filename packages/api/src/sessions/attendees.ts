import { peopleInSeats, type Attendee, type Command, type SessionState } from '@council/engine';
import { findEntry } from '../access/entry';
import { SESSION_ABILITIES } from '../access/policy';
import type { Services } from '../server/services';

/** What the engine needs to know of people besides the actor, for the few commands that concern any. */
export async function attendeesFor(
  services: Services,
  session: SessionState,
  command: Command,
): Promise<Attendee[]> {
  const named = 'personId' in command ? [command.personId] : [];
  const inOffice = command.type.startsWith('office.')
    ? [session.moderatorId, session.deciderId]
    : [];
  const seated = command.type === 'office.take' ? peopleInSeats(session) : [];

  const attendees: Attendee[] = [];
  for (const personId of new Set([...named, ...inOffice, ...seated])) {
    const found = personId && (await findAttendee(services, session, personId));
    if (found) attendees.push(found);
  }
  return attendees;
}

async function findAttendee(
  { prisma, whereabouts }: Services,
  session: SessionState,
  personId: string,
): Promise<Attendee | undefined> {
  const entry = await findEntry(prisma, personId, session.id);
  // Someone who has left the workspace is still in the log, and can do nothing.
  const person = entry?.person ?? session.people.find(({ id }) => id === personId);
  if (!person) return undefined;
  const since = await whereabouts.awaySince(session, personId);
  return {
    ...person,
    mayAct: entry !== undefined && SESSION_ABILITIES[entry.role].act,
    awaySeconds: since === undefined ? 0 : (Date.now() - since) / 1000,
  };
}
