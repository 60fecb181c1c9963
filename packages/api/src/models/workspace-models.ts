import { sql } from '@council/db';
import { Provider, type Model, type ModelName } from '@council/engine';
import { atPrice, openModel, type Connections } from '@council/providers';
import { z } from 'zod';
import type { Config } from '../server/config';
import type { Services } from '../server/services';
import { decryptKey } from './encryption';

type Store = Pick<Services, 'prisma' | 'config'>;

const Saved = z.object({
  workspaceId: z.string(),
  provider: Provider,
  encryptedKey: z.string().nullable(),
  baseUrl: z.string().nullable(),
  defaultModel: z.string().nullable(),
  contextTokens: z.int().nullable(),
});
const Price = z.object({ model: z.string(), input: z.int(), output: z.int() });
const Settings = z.tuple([z.object({ saved: z.array(Saved), prices: z.array(Price) })]);

/** One statement, since it is read before every turn so that a changed key holds at once on every node. */
async function settingsOf({ prisma, config }: Store, workspaceId: string) {
  const [{ saved, prices }] = Settings.parse(
    await prisma.$prepared(sql` SELECT
      (SELECT coalesce(json_agg(one), '[]') FROM (
        SELECT workspace_id AS "workspaceId", provider, encrypted_key AS "encryptedKey",
          base_url AS "baseUrl", default_model AS "defaultModel", context_tokens AS "contextTokens"
        FROM connections WHERE workspace_id = ${workspaceId}) AS one) AS saved,
      (SELECT coalesce(json_agg(one), '[]')
        FROM model_prices AS one WHERE workspace_id = ${workspaceId}) AS prices`),
  );
  return { connections: withSaved(config, saved), prices };
}

function withSaved(config: Config, rows: readonly z.infer<typeof Saved>[]): Connections {
  const connections = { ...config.connections };
  for (const saved of rows) {
    const { provider } = saved;
    const key = saved.encryptedKey
      ? decryptKey(config.keys.encryption, saved.encryptedKey, saved)
      : undefined;
    if (saved.encryptedKey && !key) {
      // The row was altered. Nothing goes to its address, nor to the environment's in its place.
      delete connections[provider];
      continue;
    }
    connections[provider] = {
      provider,
      key,
      baseUrl: saved.baseUrl ?? config.gateways[provider],
      guard: saved.baseUrl ? config.guard : undefined,
      defaultModel: saved.defaultModel ?? undefined,
      contextTokens: saved.contextTokens ?? undefined,
    };
  }
  return connections;
}

/** The environment's providers, each replaced by the workspace's own where it saved one. */
export async function connectionsOf(store: Store, workspaceId: string): Promise<Connections> {
  return (await settingsOf(store, workspaceId)).connections;
}

/** Opens models through a workspace's connections, at its admins' prices where they set any. */
export async function modelsOf(
  store: Store,
  workspaceId: string,
): Promise<(name: ModelName) => Model> {
  const { connections, prices } = await settingsOf(store, workspaceId);
  return (name) => {
    const model = openModel(name, connections);
    const price = prices.find((row) => row.model === name);
    return price ? atPrice(model, price) : model;
  };
}
