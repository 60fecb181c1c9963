export interface Chore {
  /** Does it now or, if it is being done, once more afterwards, however many ask meanwhile. */
  ask: () => void;
  /** Resolves once it is not being done, and never will be again. */
  stop: () => Promise<void>;
}

/** Background work that is done at intervals and on request, never twice at once. */
export function startChore(
  everyMs: number,
  work: () => Promise<void>,
  onError: (error: unknown) => void,
): Chore {
  let doing = Promise.resolve();
  let asked = false;
  let stopped = false;

  function ask(): void {
    if (asked) return;
    asked = true;
    doing = doing
      .then(() => {
        asked = false;
        return stopped ? undefined : work();
      })
      .catch(onError);
  }

  const timer = setInterval(ask, everyMs);
  return {
    ask,
    stop() {
      stopped = true;
      clearInterval(timer);
      return doing;
    },
  };
}
