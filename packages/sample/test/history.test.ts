import { createSigner, recordOf, latestReview } from '@council/engine';
import { test } from 'vitest';
import { historyOf } from '../src';
test('x', async () => {
  let t = Date.now();
  for await (const { state, events } of historyOf({
    workspaceId: 'w',
    signer: createSigner(new Uint8Array(32).fill(1)),
    today: new Date(),
  })) {
    const r = recordOf(state);
    console.log(
      state.id,
      state.protocol,
      events.length,
      Date.now() - t,
      'ms',
      state.termination,
      r.outcome.label,
      r.emptyChairsLine,
      latestReview(state)?.outcome,
      state.turns
        .filter((t) => t.status !== 'answered')
        .map((t) => t.id + t.cause)
        .join(),
      state.turns
        .filter((t) => t.calls.length > 1)
        .map((t) => t.id)
        .join(),
      r.gaps.slice(1).join('|'),
    );
    t = Date.now();
  }
});
