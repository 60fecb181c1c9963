import type { PersonRow, Prisma, Role } from '@council/db';
import { newId } from '../../access/tokens';
import { enterForPerson } from '../../audit/for-person';
import type { Ledger } from '../../audit/ledger';
import type { Services } from '../../server/services';
import { stillOpen } from '../../workspaces/invitations';
import type { Proven } from '../cookie';
import { replacePassword } from '../passwords';
import type { Profile } from './profile';
import { SignOnRefused } from './refusals';

type Tx = Prisma.TransactionClient;

/** A role for each workspace, by its id. */
type Places = Map<string, Role>;

/** Finds or makes the account of someone whom the provider vouches for, and lets them in where they are expected. */
export function admit({ prisma, ledger }: Services, profile: Profile): Promise<Proven> {
  const { issuer, subject, email } = profile;
  return prisma.$transaction(async (tx) => {
    // Two tabs may come back from the provider at once.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('sign-on'), hashtext(${email}))`;
    const known = await tx.person.findFirst({
      where: { identities: { some: { issuer, subject } } },
    });
    const holder = await tx.person.findUnique({ where: { email } });
    // Their address changed to one that another account holds, with whatever was sent to it.
    if (known && holder && known.id !== holder.id) return known;

    const invited = await takeInvitations(tx, email);
    const existing = known ?? holder;
    if (!existing) return welcome(tx, ledger, profile, invited);

    if (!holder) await changeEmail(tx, ledger, existing, email);
    const person = known ?? (await link(tx, ledger, existing, profile));
    await join(tx, ledger, { personId: person.id, email }, invited);
    return person;
  });
}

/** A verified email is as good as the link that was meant for it. */
async function takeInvitations(tx: Tx, email: string): Promise<Places> {
  const places: Places = new Map();
  const open = await tx.invitation.findMany({ where: { email, ...stillOpen() } });
  for (const { tokenHash, workspaceId, role } of open) {
    const { count } = await tx.invitation.deleteMany({ where: { tokenHash } });
    if (count > 0) places.set(workspaceId, role);
  }
  return places;
}

/** An open workspace takes people only as their accounts are made, so nobody who was removed walks back in. */
async function welcome(tx: Tx, ledger: Ledger, profile: Profile, invited: Places) {
  const { issuer, subject, email, name } = profile;
  const open = await tx.workspace.findMany({ where: { newcomerRole: { not: null } } });
  const places: Places = new Map(invited);
  for (const { id, newcomerRole } of open) {
    if (newcomerRole && !places.has(id)) places.set(id, newcomerRole);
  }
  if (places.size === 0) throw new SignOnRefused('not-invited');

  const person = await tx.person.create({
    data: { id: newId(), name, email, identities: { create: { issuer, subject } } },
  });
  await join(tx, ledger, { personId: person.id, email }, places);
  return person;
}

/**
 * Council never checked the email of a password account: an admin can invite a colleague's address
 * and accept in their place. So its owner takes it whole, unless the operator set the password.
 */
async function link(tx: Tx, ledger: Ledger, holder: PersonRow, { issuer, subject }: Profile) {
  const { id: personId, name } = holder;
  if (await tx.identity.count({ where: { personId, issuer } })) {
    throw new SignOnRefused('other-identity');
  }
  await tx.identity.create({ data: { issuer, subject, personId } });

  const passwordDropped = holder.passwordHash !== null && !holder.passwordFromOperator;
  const person = passwordDropped
    ? await replacePassword(tx, personId, { passwordHash: null, passwordFromOperator: false })
    : holder;
  await enterForPerson(tx, ledger, personId, {
    type: 'member.linked',
    data: { personId, passwordDropped },
    parts: { name, issuer },
  });
  return person;
}

async function changeEmail(
  tx: Tx,
  ledger: Ledger,
  { id: personId, name }: PersonRow,
  email: string,
) {
  await tx.person.update({ where: { id: personId }, data: { email } });
  await enterForPerson(tx, ledger, personId, {
    type: 'member.email-changed',
    data: { personId },
    parts: { name, email },
  });
}

/** Where they are a member already, their role stays. */
async function join(
  tx: Tx,
  ledger: Ledger,
  { personId, email }: { personId: string; email: string },
  places: Places,
): Promise<void> {
  for (const [workspaceId, role] of [...places].toSorted(([a], [b]) => a.localeCompare(b))) {
    const data = { workspaceId, personId, role };
    const { count } = await tx.membership.createMany({ data, skipDuplicates: true });
    if (count === 0) continue;
    await ledger.appendIn(
      tx,
      { workspaceId, by: personId },
      { type: 'member.signed-on', data: { role }, parts: { email } },
    );
  }
}
