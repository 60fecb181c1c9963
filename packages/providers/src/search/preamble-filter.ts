const OPENING = /\{\s*"/;

/**
 * A model that searches is not always held to the schema, and tends to talk around its JSON: of
 * what it is about to look up, and of what it found. This keeps the JSON alone.
 */
export class PreambleFilter {
  #held = '';
  #isOpen = false;

  /** Returns the text that is now known to be part of the reply. */
  push(chunk: string): string {
    if (this.#isOpen) return chunk;
    this.#held += chunk;
    const start = this.#held.search(OPENING);
    this.#isOpen = start >= 0;
    return this.#isOpen ? this.#held.slice(start) : '';
  }

  /** What was said before a search is no answer. */
  forget(): void {
    this.#held = '';
  }

  /** The passed text up to its JSON's end or, where there was none, the prose since the last search. */
  whole(passed: string): string {
    if (!this.#isOpen) return this.#held.trim();
    let depth = 0;
    for (const { 0: token, index } of passed.matchAll(/"(?:[^"\\]|\\.)*"?|[{}]/gs)) {
      if (token === '{') depth++;
      if (token === '}' && --depth === 0) return passed.slice(0, index + 1);
    }
    return passed;
  }
}
