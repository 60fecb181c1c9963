import { LIMITS } from '../../input/limits';
import { asPlainMarkdown } from '../../input/markdown';
import { clip } from '../../input/text';
import {
  describeScore,
  planOnRecord,
  stepsSection,
  workPlanIn,
  type WorkPlan,
} from '../../record/plan';
import { describePlanVote } from '../../record/plan-vote';
import { standingOption } from '../../session/queries';
import type { SessionState } from '../../session/state';
import type { Computed } from '../protocol';
import { fallbackPlan } from './fallback';

/** The revision, else the winning entry, else the fallback. */
export function standingPlan(state: SessionState): WorkPlan {
  const { entry, revision = entry } = planOnRecord(state) ?? {};
  if (!entry || !revision) return fallbackPlan(state);
  const { summary, steps } = workPlanIn(revision);
  // A revision that was said aloud may have no summary of its own.
  return { summary: summary || workPlanIn(entry).summary, steps };
}

export function conclude(state: SessionState): Computed {
  const { summary, steps } = standingPlan(state);
  const record = planOnRecord(state);
  const planned = record?.revision?.position ?? record?.entry?.position;
  const reasons = record && [
    describePlanVote(state, record.vote).join(' '),
    `${record.entry ? '' : 'The fallback stands in. '}${describeScore(state, record)}`,
  ];
  return {
    recommendation: clip(summary, LIMITS.passage),
    reasoning: reasons?.map(asPlainMarkdown).join('\n\n') ?? '',
    sections: [stepsSection(steps)],
    optionId: planned && standingOption(state, planned.optionId),
  };
}
