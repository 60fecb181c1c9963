import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { atMost } from '../input/lists';
import { countWords } from '../input/words';
import { ModelName, splitModelName, type Provider } from '../models/model';
import { estimateTokens } from '../models/tokens';
import type { Lineup, SetUp, Supply } from '../protocols/set-up';
import { CONCLUSION_TOKENS, SPEECH_TOKENS, type Batch } from '../protocols/workload';
import { castRules } from '../rule-seats/casting';
import { readFacts, valuesOf } from '../rules/facts';
import type { WrittenFacts } from '../rules/rule-set';
import { modelsOf, moderatorOf, opensSealed, settingsIn } from './casting';
import type { CouncilFile } from './council-file';
import type { FRAMING } from './framing';

/** What every request holds beside the brief: the role, the instruction, the standings and the schema. */
const FRAME_TOKENS = 800;
const BALLOT_TOKENS = 150;
const FACTS_TOKENS = 400;
const CHECK = { input: 100, output: 20 };
/** The chair, the checker, the AI moderator and the rule seats' reader. */
const OFFICERS = 4;

const Count = z.int().nonnegative();

/** All of one model's calls, and their tokens together. */
const Load = z.strictObject({
  model: ModelName,
  calls: Count,
  input: Count,
  output: Count,
  /** How many of the calls may search the web. */
  searching: Count,
});
export type Load = z.infer<typeof Load>;

/** All that a session's cost turns on. It holds no text, so it can be sent as a form is typed. */
export const Plan = z.strictObject({
  loads: z.array(Load).max(...atMost(LIMITS.seats + OFFICERS, 'models')),
  /** The smallest context that holds the brief and a reply. */
  leastTokens: Count,
});
export type Plan = z.infer<typeof Plan>;

/** A council file whose question has been read, as a form holds it: perhaps not yet a valid one. */
interface Draft
  extends Omit<Lineup, 'options'>, Pick<CouncilFile, keyof typeof FRAMING | 'moderator'> {
  protocol: SetUp;
  meeting: { openings?: boolean };
  facts?: WrittenFacts;
}

interface Attendance extends Partial<Supply> {
  attended: boolean;
  /** The people who will add seats of their own. */
  joining?: number;
}

export function planOf(draft: Draft, attendance: Attendance): Plan {
  const { attended, joining = 0, defaultModels = [], tiers } = attendance;
  const { protocol, question, brief, attachments, options, criteria } = draft;
  const cast = protocol.cast(draft, { defaultModels, tiers });
  const { seats, chair, checker = {} } = cast;
  const moderator = { model: moderatorOf(draft, cast, attended) };
  const { cast: rules } = castRules(draft, cast, attendance);
  const reader = { model: rules?.model };
  const given = valuesOf(rules ? readFacts(rules.set, draft.facts ?? {}).facts : []);
  const readings = given.size > 0 ? 0 : 1;
  // A seat that can have no fact has nothing to read or to explain.
  const ruleSeats = (rules?.seats ?? [])
    .filter(({ fields }) => fields.some(({ id }) => readings > 0 || given.has(id)))
    .map(() => reader);

  const context = [brief, ...attachments.map(({ text }) => text)];
  const briefTokens = estimateTokens(question, ...context, ...options, ...criteria);
  const voices = seats.length + joining;
  const openings = (draft.meeting.openings ?? opensSealed(protocol, attended)) ? 1 : 0;
  const { batches, ballotReads } = protocol.workload(settingsIn(draft, attendance), {
    ...cast,
    moderator,
    ruleSeats,
    voices,
    briefTokens,
    briefWords: countWords(context.join(' ')),
    openingTokens: openings * voices * SPEECH_TOKENS,
  });

  const ballots = attended ? 1 : 0;
  const all: Batch[] = [
    { by: seats, calls: openings, reads: briefTokens, writes: SPEECH_TOKENS },
    { by: ruleSeats, calls: readings, reads: briefTokens, writes: FACTS_TOKENS },
    ...batches,
    { by: seats, calls: ballots, reads: ballotReads + CONCLUSION_TOKENS, writes: BALLOT_TOKENS },
  ];
  const models = new Set(modelsOf([...seats, chair, checker, moderator, reader]));
  return {
    loads: [...models]
      .map((model) => loadOn(model, all, attended ? 1 : 0))
      .filter(({ calls }) => calls > 0),
    leastTokens: FRAME_TOKENS + briefTokens + SPEECH_TOKENS,
  };
}

function loadOn(model: ModelName, batches: readonly Batch[], checks: number): Load {
  const [input, output] = [checks * CHECK.input, checks * CHECK.output];
  const load = { model, calls: checks, input, output, searching: 0 };
  for (const { by, calls = 1, reads, writes, search } of batches) {
    for (const { charter = '', checklist = [] } of by.filter((one) => one.model === model)) {
      load.calls += calls;
      load.input += Math.round(
        calls * (FRAME_TOKENS + estimateTokens(charter, ...checklist) + reads),
      );
      load.output += calls * writes;
      load.searching += search ? calls : 0;
    }
  }
  return load;
}

/** Every provider that will see the text. A name that is still being typed has none yet. */
export function providersIn({ loads }: Plan): Provider[] {
  const names = loads.flatMap(({ model }) => ModelName.safeParse(model).data ?? []);
  return [...new Set(names.map((name) => splitModelName(name).provider))];
}
