import { FAILURE_CAUSES, PROVIDERS, Provider, Tiers, type Failure } from '@council/engine';
import { COMPATIBLE_PRESETS, defaultModels, listModels } from '@council/providers';
import { inWorkspace, router } from '../access/procedures';
import { Denial } from '../server/errors';
import type { Services } from '../server/services';
import { ConnectionInput, removeConnection, saveConnection } from './connections';
import { makeTestCall } from './test-call';
import { modelsOnHandIn, saveTiers, tierSettings } from './tiers';
import { connectionsOf } from './workspace-models';

export const modelsRouter = router({
  /** The providers that seats can use, one model from each, and the tiers and default settings in force. */
  available: inWorkspace('convene', {}).query(async ({ ctx, input }) => {
    const connections = await connectionsOf(ctx, input.workspaceId);
    const providers = PROVIDERS.filter((provider) => connections[provider]);
    const { defaultModels: defaults, tiers } = await modelsOnHandIn(ctx, input.workspaceId);
    return { providers, defaults, tiers, defaultSettings: ctx.config.defaultSettings };
  }),

  /** The providers that any of the workspace's sessions has had trouble with in the last minute. */
  degraded: inWorkspace('convene', {}).query(async ({ ctx, input }) => [
    ...(await ctx.health.degraded(input.workspaceId)).keys(),
  ]),

  list: inWorkspace('convene', { provider: Provider }).query(async ({ ctx, input }) => {
    const listing = await listModels(await reach(ctx, input));
    return 'models' in listing ? listing.models : [];
  }),

  /** Says whether a key is stored, and never what it is. */
  settings: inWorkspace('manage', {}).query(
    async ({ ctx: { prisma, config }, input: { workspaceId } }) => {
      const saved = await prisma.connection.findMany({ where: { workspaceId } });
      const providers = PROVIDERS.map((provider) => {
        const own = saved.find((row) => row.provider === provider);
        return {
          provider,
          inEnvironment: config.connections[provider] !== undefined,
          saved: own && {
            hasKey: own.encryptedKey !== null,
            baseUrl: own.baseUrl,
            defaultModel: own.defaultModel,
            contextTokens: own.contextTokens,
          },
        };
      });
      return { providers, presets: COMPATIBLE_PRESETS };
    },
  ),

  save: inWorkspace('manage', ConnectionInput.shape).mutation(({ ctx, input }) =>
    saveConnection(ctx, { workspaceId: input.workspaceId, by: ctx.personId }, input),
  ),

  remove: inWorkspace('manage', { provider: Provider }).mutation(
    ({ ctx, input: { workspaceId, provider } }) =>
      removeConnection(ctx, { workspaceId, by: ctx.personId }, provider),
  ),

  tiers: inWorkspace('manage', {}).query(({ ctx, input }) => tierSettings(ctx, input.workspaceId)),

  setTiers: inWorkspace('manage', { tiers: Tiers.strict() }).mutation(({ ctx, input }) =>
    saveTiers(ctx, input.workspaceId, input.tiers),
  ),

  /** Makes one real call to the provider's default model. */
  test: inWorkspace('manage', { provider: Provider }).mutation(async ({ ctx, input }) => {
    const connection = await reach(ctx, input);
    const connections = { [input.provider]: connection };
    const [model] = await defaultModels(connections);
    if (!model) {
      const listing = await listModels(connection);
      return {
        problem: 'failure' in listing ? describe(listing.failure) : 'the endpoint lists no model',
      };
    }

    const { usage, failure } = await makeTestCall(ctx, input.workspaceId, model);
    return {
      model,
      tokens: usage ? usage.input + usage.output : 0,
      problem: failure && describe(failure),
    };
  }),
});

async function reach(
  services: Services,
  { workspaceId, provider }: { workspaceId: string; provider: Provider },
) {
  await services.limits.spend('provider', workspaceId);
  const connection = (await connectionsOf(services, workspaceId))[provider];
  if (!connection) throw new Denial('not-found', 'That provider is not set up.');
  return connection;
}

function describe({ cause, detail }: Failure): string {
  return detail ? `${FAILURE_CAUSES[cause]}. ${detail}` : FAILURE_CAUSES[cause];
}
