import { mayCreateWorkspace, WORKSPACE_ABILITIES } from '../access/policy';
import { forAnyone, forLinkHolder, router } from '../access/procedures';
import { Email, Name, NewPassword } from './fields';
import { createFirstAdmin, isSetUp, requireSetupToken } from './first-admin';

export const accountsRouter = router({
  /** Who is asking, if anyone, and what they may do in each of their workspaces. */
  me: forAnyone.query(async ({ ctx: { prisma, config, personId } }) => {
    const signOnLabel = config.signOn?.label;
    const person = personId
      ? await prisma.person.findUnique({
          where: { id: personId },
          include: { memberships: { include: { workspace: true }, orderBy: { joinedAt: 'asc' } } },
        })
      : null;
    if (!person) return { person: null, isSetUp: await isSetUp(prisma), signOnLabel };

    const { id, name, email, memberships } = person;
    const workspaces = memberships.map(({ workspace, role }) => ({
      ...workspace,
      role,
      can: WORKSPACE_ABILITIES[role],
    }));
    const canCreateWorkspace = mayCreateWorkspace(memberships.map(({ role }) => role));
    return {
      person: { id, name, email, workspaces, canCreateWorkspace },
      isSetUp: true,
      signOnLabel,
    };
  }),

  checkSetupLink: forLinkHolder({}).query(async ({ ctx, input }) => {
    await requireSetupToken(ctx.prisma, input.token);
    return { usable: true };
  }),

  setUp: forLinkHolder({
    name: Name,
    email: Email,
    password: NewPassword,
    workspaceName: Name,
  }).mutation(({ ctx, input }) => createFirstAdmin(ctx, input)),
});
