import { ModelName, TIERS, type Tier, type Tiers } from '@council/engine';
import { z } from 'zod';
import { ProviderConfigError, type Connections } from '../connection';
import { unreachableTiers } from '../defaults';
import { REQUIRED_VARIABLE } from './connections';
import { readVariables, variable, type Env } from './variables';

const TierVariables = z.object({
  COUNCIL_MODEL_CHEAPEST: variable(ModelName),
  COUNCIL_MODEL_STANDARD: variable(ModelName),
  COUNCIL_MODEL_STRONGEST: variable(ModelName),
});

const TIER_VARIABLE = {
  cheapest: 'COUNCIL_MODEL_CHEAPEST',
  standard: 'COUNCIL_MODEL_STANDARD',
  strongest: 'COUNCIL_MODEL_STRONGEST',
} as const satisfies Record<Tier, string>;

export function tiersFromEnv(env: Env): Tiers {
  const data = readVariables(TierVariables, env);
  const tiers: Tiers = {};
  for (const tier of TIERS) {
    const model = data[TIER_VARIABLE[tier]];
    if (model) tiers[tier] = model;
  }
  return tiers;
}

/** For where the environment is all there is. On a server, a workspace may add the provider. */
export function requireProviders(tiers: Tiers, connections: Connections): void {
  const problems = unreachableTiers(tiers, connections).map(
    ({ tier, provider }) =>
      `${TIER_VARIABLE[tier]} names a provider that is not set up. Set ${REQUIRED_VARIABLE[provider]}.`,
  );
  if (problems.length > 0) throw new ProviderConfigError(problems.join(' '));
}
