import type { SessionState } from '../session/state';
import { boardOf } from './board';
import { caveatOf } from './caveat';
import { dissentOf } from './dissent';
import { emptyChairs, emptyChairsLine } from './empty-chairs';
import { groundingOnRecord } from './flags';
import { gapsOf } from './gaps';
import { declarationsOf } from './positions';
import { ruleCards } from './rule-cards';
import { spendOf } from './spend';
import { statusOf } from './status';

/** Everything that is worked out from a session, once, for the page and for every export. */
export function recordOf(state: SessionState) {
  return {
    status: statusOf(state),
    emptyChairs: emptyChairs(state),
    emptyChairsLine: emptyChairsLine(state),
    caveat: caveatOf(state),
    dissent: dissentOf(state),
    grounding: groundingOnRecord(state),
    ruleCards: ruleCards(state),
    board: boardOf(state),
    declarations: declarationsOf(state),
    gaps: gapsOf(state),
    spend: spendOf(state),
  };
}
export type SessionRecord = ReturnType<typeof recordOf>;
