const OPEN = '<think>';
const CLOSE = '</think>';

/**
 * Drops the `<think>` blocks with which some models open a reply, however the chunks split the
 * tags. Once the reply has begun, a tag is part of what the model says, and stays.
 */
export class ThinkFilter {
  #state: 'before' | 'thinking' | 'speaking' = 'before';
  #held = '';

  /** Returns the text that is now known to be part of the reply. */
  push(chunk: string): string {
    if (this.#state === 'speaking') return chunk;
    this.#held += chunk;

    for (;;) {
      if (this.#state === 'thinking') {
        const close = this.#held.indexOf(CLOSE);
        if (close < 0) {
          this.#held = this.#held.slice(-CLOSE.length);
          return '';
        }
        this.#held = this.#held.slice(close + CLOSE.length);
        this.#state = 'before';
      }
      this.#held = this.#held.trimStart();
      if (!this.#held.startsWith(OPEN)) break;
      this.#held = this.#held.slice(OPEN.length);
      this.#state = 'thinking';
    }

    if (OPEN.startsWith(this.#held)) return '';
    this.#state = 'speaking';
    return this.#held;
  }
}
