import { machineTurns } from '@council/engine';
import { vi } from 'vitest';

/** Holds each model's finished answer back from the driver, so that commands can get in before it. */
export function lateAnswers(openModel) {
  const held = [];
  // Not until the first delivery, so that a session can be set up.
  let holding = false;

  function release() {
    for (const { deliver } of held.splice(0)) deliver();
  }

  return {
    release,
    ports: {
      async openModel(name) {
        const model = openModel(name);
        async function call(request, options) {
          const result = await model.call(request, options);
          if (holding)
            await new Promise((deliver) => held.push({ deliver, signal: options.signal }));
          return result;
        }
        return { ...model, call };
      },
    },

    /** Waits until every open turn of a model has its answer held, so that a run is repeatable. */
    async arrived(room) {
      const awaited = () => held.filter(({ signal }) => !signal.aborted).length;
      await vi.waitUntil(() => awaited() === machineTurns(room.state).length, {
        interval: 2,
        timeout: 30_000,
      });
    },

    /** Lets every answer through until only a person can move the session on. */
    async deliverAll(room) {
      holding = false;
      release();
      await room.settle();
      holding = true;
    },
  };
}
