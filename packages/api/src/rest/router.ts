import { Role } from '@council/db';
import { z } from 'zod';
import { scopesOf } from '../access/policy';
import { Scope } from '../api-tokens/scopes';
import { conveneSession, listCouncils } from './convening';
import { getSession, listEvents } from './following';
import { exportSession, exportSessions, searchSessions } from './library';
import { forAnyToken, router } from './procedures';
import { answerTurn, castBallot, fileOpening, getSeat, takeSeat } from './taking-part';

const Named = z.object({ id: z.string(), name: z.string() });

const getMe = forAnyToken
  .meta({ openapi: { method: 'GET', path: '/me', summary: 'See whose token this is' } })
  .output(
    z.object({
      person: Named,
      workspace: Named,
      role: z.enum(Role),
      scopes: z.array(Scope).describe('Those of the token’s that its owner’s role allows now.'),
      expiresAt: z.iso.datetime().nullable(),
    }),
  )
  .query(({ ctx: { bearer } }) => ({
    ...bearer.owner,
    scopes: scopesOf(bearer.owner.role).filter((scope) => bearer.scopes.includes(scope)),
    expiresAt: bearer.expiresAt && bearer.expiresAt.toISOString(),
  }));

/** All that a token can do. Programs rely on these names, paths and fields: add to them, and change none. */
export const restRouter = router({
  getMe,
  listCouncils,
  conveneSession,
  searchSessions,
  getSession,
  listEvents,
  getSeat,
  takeSeat,
  fileOpening,
  answerTurn,
  castBallot,
  exportSession,
  exportSessions,
});
