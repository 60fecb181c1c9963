import { router } from '../access/procedures';
import { accountsRouter } from '../accounts/router';
import { signOnRouter } from '../accounts/sign-on/router';
import { analyticsRouter } from '../analytics/router';
import { apiTokensRouter } from '../api-tokens/router';
import { auditRouter } from '../audit/router';
import { briefingRouter } from '../briefing/router';
import { costsRouter } from '../costs/router';
import { councilsRouter } from '../councils/router';
import { exportsRouter } from '../exports/router';
import { followUpRouter } from '../follow-up/router';
import { modelsRouter } from '../models/router';
import { outgoingRouter } from '../outgoing/router';
import { redactionRouter } from '../redaction/router';
import { rulesRouter } from '../rules/router';
import { sampleRouter } from '../sample/router';
import { guestsRouter } from '../sessions/guests-router';
import { sessionsRouter } from '../sessions/router';
import { sharesRouter } from '../shares/router';
import { webhookRouter } from '../webhook/router';
import { invitationsRouter } from '../workspaces/invitations-router';
import { membersRouter } from '../workspaces/members-router';
import { workspacesRouter } from '../workspaces/router';

export const appRouter = router({
  accounts: accountsRouter,
  signOn: signOnRouter,
  workspaces: workspacesRouter,
  sample: sampleRouter,
  members: membersRouter,
  invitations: invitationsRouter,
  apiTokens: apiTokensRouter,
  models: modelsRouter,
  costs: costsRouter,
  audit: auditRouter,
  briefing: briefingRouter,
  analytics: analyticsRouter,
  councils: councilsRouter,
  rules: rulesRouter,
  sessions: sessionsRouter,
  followUp: followUpRouter,
  guests: guestsRouter,
  exports: exportsRouter,
  shares: sharesRouter,
  redaction: redactionRouter,
  webhook: webhookRouter,
  outgoing: outgoingRouter,
});

export type AppRouter = typeof appRouter;
