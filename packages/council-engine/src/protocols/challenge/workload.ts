import { LIMITS } from '../../input/limits';
import type { Cast } from '../set-up';
import { CONCLUSION_TOKENS, tokensIn, type Sizes, type Workload } from '../workload';
import type { ChallengeSettings } from './settings';

const TAKE = tokensIn(80);
const RESPONSE = tokensIn(250);
const POSITION = tokensIn(50);
/** Two attacks, each after the position at its strongest, and a point against itself. */
const CHALLENGE = tokensIn(280);
const REVISION = tokensIn(150);
const FLAGS = tokensIn(100);

export function workload({ depth }: ChallengeSettings, sitting: Cast & Sizes): Workload {
  const { seats, chair, checker = {}, voices, briefTokens, briefWords } = sitting;
  if (depth === 'quick' && chair.person) {
    const batches = [{ by: seats, reads: briefTokens, writes: TAKE }];
    return { batches, ballotReads: briefTokens + voices * TAKE };
  }
  if (depth === 'quick') {
    const writes = voices * TAKE + CONCLUSION_TOKENS;
    return { batches: [{ by: [chair], reads: briefTokens, writes }], ballotReads: briefTokens };
  }

  const isLong = briefWords > LIMITS.contextWords;
  const context = isLong ? tokensIn(LIMITS.contextWords) : briefTokens;
  const whole = context + voices * (RESPONSE + CHALLENGE + REVISION);
  const withPeers = [
    { by: seats, reads: context + RESPONSE + voices * POSITION, writes: CHALLENGE },
    { by: seats, reads: context + RESPONSE + CHALLENGE, writes: REVISION },
    { by: [checker], reads: context + voices * (CHALLENGE + REVISION), writes: FLAGS },
  ];
  return {
    batches: [
      { by: isLong ? [chair] : [], reads: briefTokens, writes: context },
      { by: seats, reads: context, writes: RESPONSE },
      { by: [checker], reads: context + voices * RESPONSE, writes: FLAGS },
      ...(voices > 1 ? withPeers : []),
      { by: [chair], reads: whole, writes: CONCLUSION_TOKENS },
    ],
    ballotReads: whole,
  };
}
