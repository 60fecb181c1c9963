import type { Prisma } from '@council/db';
import { Refusal, sameText, shippedSet, type RuleSet } from '@council/engine';
import { listCouncils } from '../councils/saved-councils';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';
import { lockWorkspace } from '../workspaces/lock';
import { effectOf } from './proposal';
import { setInForce, setsInForce } from './saved-sets';

type Store = Pick<Services, 'prisma' | 'ledger'>;

interface Edit {
  workspaceId: string;
  by: string;
  /** The version in force when the editor started, or null if there was no such set. */
  basedOn: number | null;
}

function requireUnchanged({ basedOn }: Edit, inForce: number | null): void {
  if (basedOn === inForce) return;
  throw new Denial(
    'rules-changed',
    inForce === null
      ? 'This rule set was deleted after you opened it.'
      : `Version ${inForce} of this rule set was saved after you opened it.`,
  );
}

/** A saved council asks for its set by id or by name, and must go on finding it. */
async function requireNoCouncil(
  tx: Prisma.TransactionClient,
  workspaceId: string,
  names: string[],
  does: string,
) {
  const user = (await listCouncils(tx, workspaceId)).find(({ council: { rules } }) => {
    const asked = rules?.set;
    return typeof asked === 'string' && names.some((name) => sameText(asked, name));
  });
  if (!user) return;
  const message = `The council ${user.council.name} ${does}. Change or delete it first.`;
  throw new Refusal('not-allowed', message);
}

/** Puts a set in force as its next version, unless nothing has changed. `why` heads its changes. */
export function saveSet({ prisma, ledger }: Store, edit: Edit, set: RuleSet, why?: string) {
  const key = { workspaceId: edit.workspaceId, setId: set.id };
  return prisma.$transaction(async (tx) => {
    await lockWorkspace(tx, key.workspaceId);
    const inForce = await setsInForce(tx, key.workspaceId);
    const { basedOn, changes: found } = effectOf(set, inForce);
    requireUnchanged(edit, basedOn);
    if (basedOn !== null && found.length === 0) return { version: basedOn, changes: found };
    const was = inForce.find(({ id }) => id === set.id)?.name ?? set.name;
    if (!sameText(was, set.name) && !sameText(was, set.id))
      await requireNoCouncil(tx, key.workspaceId, [was], 'asks for this rule set by its old name');

    // A set that was deleted and comes back counts on, so that a number never means two things.
    const { _max: last } = await tx.ruleSetVersion.aggregate({
      where: key,
      _max: { version: true },
    });
    const version = Math.max(last.version ?? 0, basedOn ?? 0) + 1;
    const changes = why ? [why, ...found] : found;
    const content = JSON.stringify({ ...set, version });
    await tx.ruleSetVersion.create({
      data: { ...key, version, content, changes, savedBy: edit.by, savedAt: new Date() },
    });
    await tx.ruleSetInForce.upsert({
      where: { workspaceId_setId: key },
      create: { ...key, version },
      update: { version },
    });
    await ledger.appendIn(tx, edit, {
      type: 'rules.saved',
      data: { setId: set.id, version },
      parts: { name: set.name, changes },
    });
    return { version, changes };
  });
}

/** Its versions stay in the database, and each of its sessions has its own copy. */
export async function deleteSet({ prisma, ledger }: Store, edit: Edit, setId: string) {
  if (shippedSet(setId)) throw new Refusal('not-allowed', 'A shipped rule set cannot be deleted.');
  const key = { workspaceId: edit.workspaceId, setId };

  await prisma.$transaction(async (tx) => {
    await lockWorkspace(tx, key.workspaceId);
    const { name, version } = await setInForce(tx, key);
    requireUnchanged(edit, version);
    await requireNoCouncil(tx, key.workspaceId, [setId, name], 'uses this rule set');
    await tx.ruleSetInForce.deleteMany({ where: key });
    await ledger.appendIn(tx, edit, {
      type: 'rules.deleted',
      data: { setId, version },
      parts: { name },
    });
  });
}
