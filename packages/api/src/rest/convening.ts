import { CouncilFile, LIMITS, line, parseCouncilFile } from '@council/engine';
import { z } from 'zod';
import { newId } from '../access/tokens';
import { choicesIn, findChoice } from '../councils/choices';
import { convene } from '../sessions/convene';
import { claimSession, fingerprintOf, openedEarlier } from '../sessions/retries';
import { Page, pageAfter, PAGING } from './paging';
import { inWorkspace, RETRY_HEADER } from './procedures';
import { urlOf } from './session';

const COUNCILS_IN_A_PAGE = 50;

/** Described here, and checked by `parseCouncilFile` once a named council is beneath them. That sets their defaults. */
const { properties = {} } = z.toJSONSchema(CouncilFile, { io: 'input' });
const FILE_FIELDS = Object.fromEntries(
  Object.entries(properties).map(([name, described]) => {
    const field = z
      .unknown()
      .meta(typeof described === 'object' ? { ...described, default: undefined } : {});
    return [name, field.optional()];
  }),
);

export const Convening = z.looseObject({
  ...FILE_FIELDS,
  question: CouncilFile.in.shape.question,
  council: line(LIMITS.name)
    .optional()
    .describe('A saved council or a preset, by name or id. Any other field overrides its own.'),
  attended: z
    .boolean()
    .default(false)
    .describe(
      'Opens a lobby that the token’s owner moderates. Otherwise the AI seats run it alone.',
    ),
});

export const Convened = z.object({
  id: z.string(),
  url: z.url(),
  repeated: z.boolean().describe('Whether this was a retry, and so opened nothing.'),
});

export const conveneSession = inWorkspace('convene', Convening)
  .meta({
    openapi: {
      method: 'POST',
      path: '/sessions',
      summary: 'Convene a council',
      description: 'The body is a council file, with `council` and `attended` beside its fields.',
      requestHeaders: RETRY_HEADER,
    },
  })
  .output(Convened)
  .mutation(async ({ ctx, input }) => {
    const { prisma, ledger, bearer } = ctx;
    const { workspaceId, personId, ending, name } = bearer;
    const { council: wanted, attended, ...file } = input;
    await ctx.limits.spend('apiConvene', personId);
    const fingerprint = fingerprintOf(bearer, input, ctx.idempotencyKey);
    const known = await openedEarlier(prisma, fingerprint);
    if (known) return { id: known, url: urlOf(ctx.site, known), repeated: true };

    const beneath = wanted ? await findChoice(prisma, workspaceId, wanted) : undefined;
    const council = parseCouncilFile({ ...beneath?.setUp, ...file });
    const ownId = newId();
    const claimId = () =>
      prisma.$transaction(async (tx) => {
        const sessionId = await claimSession(tx, fingerprint, ownId);
        if (sessionId !== ownId) return sessionId;
        await ledger.appendIn(
          tx,
          { workspaceId, by: personId },
          { type: 'api-token.convened', data: { ending, sessionId }, parts: { name } },
        );
        return sessionId;
      });
    const moderatorId = attended ? personId : undefined;
    const id = await convene(ctx, { workspaceId, council, moderatorId, claimId });
    return { id, url: urlOf(ctx.site, id), repeated: id !== ownId };
  });

export const Councils = z.object({
  councils: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      isPreset: z.boolean(),
      protocol: z.string(),
      needsPeople: z.string().nullable().describe('Why it must be `attended`, if it must.'),
    }),
  ),
  ...PAGING,
});

export const listCouncils = inWorkspace('convene', z.strictObject({ page: Page }))
  .meta({
    openapi: { method: 'GET', path: '/councils', summary: 'List saved councils, then presets' },
  })
  .output(Councils)
  .query(async ({ ctx, input: { page } }) => {
    const all = await choicesIn(ctx.prisma, ctx.bearer.workspaceId);
    const shown = all.slice((page - 1) * COUNCILS_IN_A_PAGE, page * COUNCILS_IN_A_PAGE);
    return {
      councils: shown.map((choice) => ({ ...choice, needsPeople: choice.needsPeople ?? null })),
      total: all.length,
      nextPage: pageAfter(page, all.length / COUNCILS_IN_A_PAGE),
    };
  });
