import { Role, sql, type PrismaClient } from '@council/db';
import type { Person } from '@council/engine';
import { z } from 'zod';

/** What ties a person to a session: a place in its workspace, or a guest's pass. */
export interface Entry {
  person: Person;
  role: Role | 'guest';
  /** Not told to a guest. */
  workspaceId?: string;
  needsAdmission: boolean;
  /** As it stood when the entry was read. */
  logLength: number;
}

const Rows = z.array(
  z.object({
    name: z.string(),
    role: z.enum(Role).nullable(),
    workspaceId: z.string(),
    needsAdmission: z.boolean().nullable(),
    logLength: z.int(),
  }),
);

/** One statement, since every command waits for it. */
export async function findEntry(
  prisma: PrismaClient,
  personId: string,
  sessionId: string,
): Promise<Entry | undefined> {
  const [found] = Rows.parse(
    await prisma.$prepared(sql`
      SELECT p.name, m.role::text, s.workspace_id AS "workspaceId",
        g.needs_admission AS "needsAdmission", s.length AS "logLength"
      FROM streams s
      JOIN people p ON p.id = ${personId}
      LEFT JOIN memberships m ON m.workspace_id = s.workspace_id AND m.person_id = p.id
      LEFT JOIN guest_passes g ON g.session_id = s.id AND g.person_id = p.id
      WHERE s.id = ${sessionId} AND s.kind = 'session'`),
  );
  if (!found) return undefined;

  const { name, role, workspaceId, needsAdmission, logLength } = found;
  const person = { id: personId, name, guest: role === null };
  if (role) return { person, role, workspaceId, needsAdmission: false, logLength };
  return needsAdmission === null ? undefined : { person, role: 'guest', needsAdmission, logLength };
}
