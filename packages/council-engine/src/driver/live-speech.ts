import { spokenSoFar } from '../models/reply';
import type { Turn } from '../session/turn';
import type { Delta } from './delta';

const COALESCE_MS = 50;
/** Looking for the first words parses the whole reply, so past this it waits for the next batch. */
const LEAD_CHARACTERS = 2_000;

/** Relays a reply while it streams: the first words at once, the rest in batches. */
export class LiveSpeech {
  #reply = '';
  #sent = '';
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly turn: Turn,
    private readonly attempt: number,
    private readonly send: (delta: Delta) => void,
  ) {}

  get received(): number {
    return this.#reply.length;
  }

  add(text: string): void {
    this.#reply += text;
    const awaitingFirstWords = !this.#sent && !this.turn.sealed && this.received <= LEAD_CHARACTERS;
    if (awaitingFirstWords && spokenSoFar(this.#reply) !== '') this.#flush();
    else this.#timer ??= setTimeout(() => this.#flush(), COALESCE_MS);
  }

  /** Everything sent so far, for someone who has just arrived. */
  soFar(): Delta {
    return this.#delta(0);
  }

  /** Sends what is still held back. */
  end(): void {
    if (this.#timer !== undefined) this.#flush();
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const speech = this.turn.sealed ? '' : spokenSoFar(this.#reply);
    const offset = speech.startsWith(this.#sent) ? this.#sent.length : 0;
    this.#sent = speech;
    this.send(this.#delta(offset));
  }

  #delta(offset: number): Delta {
    const { turn, attempt, received } = this;
    return { turnId: turn.id, attempt, offset, text: this.#sent.slice(offset), received };
  }
}
