import type { Cast } from '../set-up';
import { CONCLUSION_TOKENS, SPEECH_TOKENS, type Sizes, type Workload } from '../workload';
import { picksUnder, type PanelSettings } from './settings';

const PICK_TOKENS = 60;

export function workload(settings: PanelSettings, sitting: Cast & Sizes): Workload {
  const { maxRounds, includeHistory } = settings;
  const { seats, chair, moderator, voices, briefTokens, openingTokens } = sitting;
  const turns = voices * maxRounds;
  const picks = { 'each-turn': turns, 'between-rounds': maxRounds - 1, never: 0 };

  const after = (speeches: number) => briefTokens + openingTokens + speeches * SPEECH_TOKENS;
  const [midway, atTheEnd] = [after((turns - 1) / 2), after(turns)];
  const ifHeard = (tokens: number) => (includeHistory ? tokens : briefTokens);
  return {
    batches: [
      { by: seats, calls: maxRounds, reads: ifHeard(midway), writes: SPEECH_TOKENS },
      { by: [moderator], calls: picks[picksUnder(settings)], reads: midway, writes: PICK_TOKENS },
      { by: [chair], reads: atTheEnd, writes: CONCLUSION_TOKENS },
    ],
    ballotReads: ifHeard(atTheEnd),
  };
}
