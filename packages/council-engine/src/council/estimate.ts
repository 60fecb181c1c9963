import type { Model, ModelName, Provider, Usage } from '../models/model';
import { modelsIn, providersIn, type Plan } from './plan';

/** What every request holds beside the brief: the role, the instruction, the standings and the schema. */
const FRAME_TOKENS = 800;
/** Replies as long as their instructions allow, in the measure of `estimateTokens`. */
const REPLY_TOKENS = { speech: 450, pick: 60, conclusion: 700, ballot: 150 };
const CHECK: Usage = { input: 100, output: 20 };

export interface Estimate {
  /** If every round is held and no call is repeated. */
  calls: number;
  /** In millionths of a dollar, over the calls whose price is known. */
  cost: number;
  /** The models whose price is unknown, and which `cost` therefore leaves out. */
  unpriced: ModelName[];
  /** The models whose context cannot hold the brief. */
  tooSmall: ModelName[];
  providers: Provider[];
}

/** Calls of one kind to one model, and the size of their average one. */
interface Batch {
  model: ModelName;
  calls: number;
  usage: Usage;
}

export function estimate(
  plan: Plan,
  modelOf: (name: ModelName) => Pick<Model, 'cost' | 'contextTokens'>,
): Estimate {
  const priced = batchesOf(plan).map(({ model, calls, usage: { input, output } }) => {
    const { cost, contextTokens } = modelOf(model);
    // History is shortened to fit.
    return { model, calls, each: cost({ input: Math.min(input, contextTokens), output }) };
  });
  const unpriced = priced.filter(({ each }) => each === null).map(({ model }) => model);
  const least = FRAME_TOKENS + plan.briefTokens + REPLY_TOKENS.speech;
  return {
    calls: priced.reduce((sum, { calls }) => sum + calls, 0),
    cost: priced.reduce((sum, { calls, each }) => sum + calls * (each ?? 0), 0),
    unpriced: [...new Set(unpriced)],
    tooSmall: modelsIn(plan).filter((name) => modelOf(name).contextTokens < least),
    providers: providersIn(plan),
  };
}

function batchesOf(plan: Plan): Batch[] {
  const { modelSeats, maxRounds, openings, attended, chair, moderator } = plan;
  const seats = modelSeats.length + plan.otherSeats;
  const turns = seats * maxRounds;

  // How many speeches there are to read, by the end and on average along the way.
  const opened = openings ? seats : 0;
  const atTheEnd = opened + turns;
  const midway = opened + (turns - 1) / 2;
  const ifHeard = (speeches: number) => (plan.includeHistory ? speeches : 0);

  const usage = (reply: keyof typeof REPLY_TOKENS, speeches: number, charterTokens = 0) => ({
    input: Math.round(
      FRAME_TOKENS + plan.briefTokens + charterTokens + speeches * REPLY_TOKENS.speech,
    ),
    output: REPLY_TOKENS[reply],
  });
  const picks = { 'each-turn': turns, 'between-rounds': maxRounds - 1, never: 0 }[plan.picks];

  return [
    ...modelsIn(plan).map((model) => ({ model, calls: attended ? 1 : 0, usage: CHECK })),
    ...modelSeats.flatMap(({ model, charterTokens }) => [
      { model, calls: openings ? 1 : 0, usage: usage('speech', 0, charterTokens) },
      { model, calls: maxRounds, usage: usage('speech', ifHeard(midway), charterTokens) },
      { model, calls: attended ? 1 : 0, usage: usage('ballot', ifHeard(atTheEnd), charterTokens) },
    ]),
    ...(moderator ? [{ model: moderator, calls: picks, usage: usage('pick', midway) }] : []),
    ...(chair ? [{ model: chair, calls: 1, usage: usage('conclusion', atTheEnd) }] : []),
  ].filter(({ calls }) => calls > 0);
}
