/**
 * Spares a turn the work that earlier turns did. No part of a state is ever changed in place, so a
 * result holds for as long as its subject and the parts that it read are the same objects.
 */
export class Memo<Result> {
  readonly #known = new WeakMap<object, { read: readonly object[]; result: Result }>();

  of(subject: object, read: readonly object[], work: () => Result): Result {
    const known = this.#known.get(subject);
    if (known?.read.every((part, at) => part === read[at])) return known.result;
    const result = work();
    this.#known.set(subject, { read, result });
    return result;
  }
}
