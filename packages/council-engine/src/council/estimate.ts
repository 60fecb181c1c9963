import type { Model, ModelName, Provider } from '../models/model';
import { providersIn, type Load, type Plan } from './plan';

type Priced = Pick<Model, 'cost' | 'contextTokens' | 'search'>;

export interface Estimate {
  /** If every round and stage is held, and no call is repeated. */
  calls: number;
  /** In millionths of a dollar, over the calls whose price is known. */
  cost: number;
  /** The models whose price is unknown, and which `cost` therefore leaves out. */
  unpriced: ModelName[];
  /** The models whose context cannot hold the brief. */
  tooSmall: ModelName[];
  /** The models that are allowed a web search and have none. */
  searchless: ModelName[];
  providers: Provider[];
}

export function estimate(plan: Plan, modelOf: (name: ModelName) => Priced): Estimate {
  const { loads, leastTokens } = plan;
  const priced = loads
    .filter(({ calls }) => calls > 0)
    .map((load) => ({ ...load, cost: costOf(load, modelOf(load.model)) }));
  return {
    calls: priced.reduce((sum, { calls }) => sum + calls, 0),
    cost: priced.reduce((sum, { cost }) => sum + (cost ?? 0), 0),
    unpriced: priced.filter(({ cost }) => cost === null).map(({ model }) => model),
    tooSmall: loads
      .map(({ model }) => model)
      .filter((model) => modelOf(model).contextTokens < leastTokens),
    searchless: loads
      .filter(({ model, searching }) => searching > 0 && !modelOf(model).search)
      .map(({ model }) => model),
    providers: providersIn(plan),
  };
}

/** By the average call, since a price can rise with the size of one. */
function costOf({ calls, searching, ...total }: Load, model: Priced): number | null {
  // History is shortened to fit.
  const input = Math.min(Math.round(total.input / calls), model.contextTokens);
  const each = model.cost({ input, output: Math.round(total.output / calls) });
  const search = searching > 0 && model.search ? model.cost({ ...model.search, output: 0 }) : 0;
  return each === null || search === null ? null : calls * each + searching * search;
}
