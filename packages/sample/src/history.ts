import { briefFromDecision, DAY_MS, type Append, type Person, type Signer } from '@council/engine';
import { teamOf } from './cast';
import { luckOf } from './luck';
import type { Matter } from './matter';
import { DEBATES } from './matters/debates';
import { OPERATIONS } from './matters/operations';
import { PRICING } from './matters/pricing';
import { PRODUCT } from './matters/product';
import { PLANS } from './matters/plans';
import { REVIEWS } from './matters/reviews';
import { holdPastSession, type PastSession } from './past-session';

const MATTERS: readonly Matter[] = [
  ...PRICING,
  ...PRODUCT,
  ...OPERATIONS,
  ...DEBATES,
  ...PLANS,
  ...REVIEWS,
].flatMap((matter) => (matter.sequel ? [matter, matter.sequel] : [matter]));

/** Each matter once. */
export const SAMPLE_SIZE = MATTERS.length;

const idPrefix = (workspaceId: string) => `${workspaceId}_s`;

/** Whether a session of this workspace came from `historyOf`. */
export const isScripted = (workspaceId: string, sessionId: string): boolean =>
  sessionId.startsWith(idPrefix(workspaceId));

const workingHourOn = (day: Date, nth: number) => new Date(day.setUTCHours(9 + (nth % 5), 0, 0, 0));

interface History {
  workspaceId: string;
  signer: Signer;
  today: Date;
  /** Past `SAMPLE_SIZE`, the matters come round again, earlier and with other luck. */
  sessions?: number;
  /** A real person, who is given the actions that are still open. Nothing is said in their name. */
  reader?: Person;
}

/** A made-up team's past sessions, each as one append that holds its whole log. */
export async function* historyOf(history: History): AsyncGenerator<Append> {
  const { workspaceId, sessions = SAMPLE_SIZE, today, ...setting } = history;
  const idOf = (nth: number) => `${idPrefix(workspaceId)}${nth}`;
  let earlier: PastSession['earlier'];

  for (let nth = 0; nth < sessions; nth++) {
    const matter = MATTERS[nth % SAMPLE_SIZE];
    if (!matter) return;
    const lap = Math.floor(nth / SAMPLE_SIZE);
    const daysAgo = matter.daysAgo + (lap === 0 ? 0 : luckOf(`lap ${lap}`).below(365));
    const held = await holdPastSession({
      ...setting,
      id: idOf(nth),
      matter,
      luck: luckOf(String(nth)),
      team: teamOf(workspaceId),
      openedAt: workingHourOn(new Date(today.getTime() - daysAgo * DAY_MS), nth),
      today,
      earlier,
      laterId: matter.sequel && idOf(nth + 1),
    });
    earlier = matter.sequel && { id: idOf(nth), brief: briefFromDecision(held.state) };
    yield held;
  }
}
