import { autoSetUp } from './auto/set-up';
import { challengeSetUp } from './challenge/set-up';
import { collaborateSetUp } from './collaborate/set-up';
import { debateSetUp } from './debate/set-up';
import { directSetUp } from './direct/set-up';
import { panelSetUp } from './panel/set-up';
import { planSetUp } from './plan/set-up';
import { reviewSetUp } from './review/set-up';
import type { SetUp } from './set-up';

/** What a council may name as its `protocol`, in the order that people are offered them. */
export const SET_UPS: readonly SetUp[] = [
  panelSetUp,
  collaborateSetUp,
  debateSetUp,
  challengeSetUp,
  reviewSetUp,
  planSetUp,
  directSetUp,
  autoSetUp,
];

/** Nothing for a protocol that this release does not know. */
export const protocolName = (id: string): string | undefined =>
  SET_UPS.find((one) => one.id === id)?.name;

export function setUpOf(id: string): SetUp {
  const setUp = SET_UPS.find((one) => one.id === id);
  if (!setUp) throw new Error(`No protocol is called ${id}.`);
  return setUp;
}
