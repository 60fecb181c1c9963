import type { ComponentType } from 'react';
import type { StageProps } from '../stages/answers';
import { Challenges } from './challenge';
import { Attack, Triage } from './debate';
import { Drafting, Scoring } from './plan';

/** By protocol, then by stage. A stage that is not listed shows its answers side by side. */
export const STAGE_VIEWS: Record<string, Record<string, ComponentType<StageProps>>> = {
  debate: { triage: Triage, attack: Attack },
  challenge: { challenge: Challenges },
  plan: { plan: Drafting, replan: Drafting, critique: Scoring },
};
