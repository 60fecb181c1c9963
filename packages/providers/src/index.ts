export { CallError } from './call/call-error';
export { listModels } from './catalogue';
export { checkModel, worstCostOfCheck, type ModelCheck } from './check-model';
export {
  ProviderConfigError,
  type Connection,
  type Connections,
  type OutboundGuard,
} from './connection';
export {
  defaultModels,
  leavesModelsOpen,
  modelsOnHand,
  modelsToFill,
  reachableTiers,
  unreachableTiers,
  type Cast,
  type ModelsOnHand,
} from './defaults';
export {
  connectionsFromEnv,
  readingTokensFromEnv,
  REQUIRED_VARIABLE,
} from './environment/connections';
export { defaultSettingsFromEnv, type DefaultSettings } from './environment/default-settings';
export { requireProviders, tiersFromEnv } from './environment/tiers';
export { createOutboundGuard } from './network/outbound-guard';
export { openModel } from './open-model';
export { COMPATIBLE_PRESETS } from './presets';
export { atPrice, priceOf } from './prices';
