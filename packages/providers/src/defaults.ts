import type Anthropic from '@anthropic-ai/sdk';
import {
  splitModelName,
  TIERS,
  type CouncilFile,
  type ModelName,
  type Provider,
  type Tier,
  type Tiers,
} from '@council/engine';
import type { Interactions } from '@google/genai';
import type OpenAI from 'openai';
import { listModels } from './catalogue';
import type { Connection, Connections } from './connection';

/** The ids that an SDK's type names, without its allowance for any other string. */
type Named<Id> = Id extends string ? (string extends Id ? never : Id) : never;

/** Models whose price is known, so that a session's cost can be shown. */
const VENDOR_TIERS: Partial<Record<Provider, Record<Tier, string>>> = {
  anthropic: {
    cheapest: 'claude-haiku-5-5',
    standard: 'claude-sonnet-5-5',
    strongest: 'claude-opus-5-5',
  } satisfies Record<Tier, Named<Anthropic.Model>>,
  openai: {
    cheapest: 'gpt-5.6-luna',
    standard: 'gpt-5.6-terra',
    strongest: 'gpt-5.6-sol',
  } satisfies Record<Tier, OpenAI.ChatModel>,
  gemini: {
    cheapest: 'gemini-3.5-flash-lite',
    standard: 'gemini-3.8-flash',
    strongest: 'gemini-4-argon',
  } satisfies Record<Tier, Named<Interactions.Model>>,
};

const PREFERENCE = ['anthropic', 'openai', 'gemini', 'compatible'] as const;

/** One model for each connected provider. Only a compatible endpoint is ever asked. */
export async function defaultModels(
  connections: Connections,
  signal?: AbortSignal,
): Promise<ModelName[]> {
  const names: ModelName[] = [];
  for (const provider of PREFERENCE) {
    const connection = connections[provider];
    if (!connection) continue;
    const id =
      connection.defaultModel ||
      VENDOR_TIERS[provider]?.standard ||
      (await firstListed(connection, signal));
    if (id) names.push(`${provider}/${id}`);
  }
  return names;
}

async function firstListed(
  connection: Connection,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const listing = await listModels(connection, signal);
  return 'models' in listing ? listing.models[0] : undefined;
}

/** All from the first default model's provider, so that one vendor sees a session's text. */
function defaultTiers([standard]: readonly ModelName[]): Tiers {
  if (!standard) return {};
  const { provider, id } = splitModelName(standard);
  const { cheapest = id, strongest = id } = VENDOR_TIERS[provider] ?? {};
  return { cheapest: `${provider}/${cheapest}`, standard, strongest: `${provider}/${strongest}` };
}

/** The tiers whose provider is not set up. */
export function unreachableTiers(tiers: Tiers, connections: Connections) {
  return TIERS.flatMap((tier) => {
    const provider = tiers[tier] ? splitModelName(tiers[tier]).provider : undefined;
    return provider && !connections[provider] ? [{ tier, provider }] : [];
  });
}

export function reachableTiers(tiers: Tiers, connections: Connections): Tiers {
  const reachable = { ...tiers };
  for (const { tier } of unreachableTiers(tiers, connections)) delete reachable[tier];
  return reachable;
}

export interface ModelsOnHand {
  defaultModels: ModelName[];
  tiers: Tiers;
}

/** The defaults, with the chosen tiers in place of theirs. */
export async function modelsOnHand(
  connections: Connections,
  chosen: Tiers,
  signal?: AbortSignal,
): Promise<ModelsOnHand> {
  const models = await defaultModels(connections, signal);
  return { defaultModels: models, tiers: { ...defaultTiers(models), ...chosen } };
}

export type Cast = Pick<CouncilFile, 'model' | 'seats'>;

/** Whether a council leaves a seat's model unsaid. */
export const leavesModelsOpen = ({ model, seats }: Cast): boolean =>
  !model && !seats?.every((seat) => seat.model ?? seat.person);

/** Finding a default can mean asking an endpoint, which a council that names its own never invited. */
export function modelsToFill(
  council: Cast,
  connections: Connections,
  chosen: Tiers,
  signal?: AbortSignal,
): Promise<ModelsOnHand> {
  const { compatible, ...vendors } = connections;
  const mayUse = leavesModelsOpen(council) || compatible?.defaultModel;
  return modelsOnHand(mayUse ? connections : vendors, chosen, signal);
}
