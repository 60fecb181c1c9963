/** A value that React can watch with `useSyncExternalStore`. */
export class Store<Value> {
  readonly #listeners = new Set<() => void>();

  constructor(private value: Value) {}

  readonly get = (): Value => this.value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  update(changes: Partial<Value>): void {
    this.value = { ...this.value, ...changes };
    for (const listener of this.#listeners) listener();
  }
}
