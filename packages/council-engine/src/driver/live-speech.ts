import { spokenSoFar } from '../models/reply';
import type { Turn } from '../session/turn';
import type { Delta } from './delta';

const COALESCE_MS = 50;
/** Looking for the first words parses the whole reply, so past this it waits for the next batch. */
const LEAD_CHARACTERS = 2_000;
/** Text that can neither end a speech nor mean something else inside a JSON string. */
const PLAIN = /^[^"\\`\p{Cc}]*$/u;

/** All rooms' batches leave on one beat, since many writes in a row cost less than as many apart. */
const untilNextBeat = () => COALESCE_MS - (Date.now() % COALESCE_MS);

/** Relays a reply while it streams: the first words at once, the rest in batches. */
export class LiveSpeech {
  #reply = '';
  #held = '';
  #sent = '';
  /** While it is, plain text is passed on as it comes, without the whole reply being read again. */
  #isMidSpeech = false;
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
    this.#held += text;
    const awaitingFirstWords = !this.#sent && !this.turn.sealed && this.received <= LEAD_CHARACTERS;
    if (awaitingFirstWords && spokenSoFar(this.#reply) !== '') this.#flush();
    else this.#timer ??= setTimeout(() => this.#flush(), untilNextBeat());
  }

  /** Everything sent so far, for someone who has just arrived. */
  soFar(): Delta {
    return this.#delta(0, this.#sent);
  }

  /** Sends what is still held back. */
  end(): void {
    if (this.#timer !== undefined) this.#flush();
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const delta = this.#isMidSpeech && PLAIN.test(this.#held) ? this.#passOn() : this.#readAgain();
    this.#held = '';
    this.send(delta);
  }

  #passOn(): Delta {
    const offset = this.#sent.length;
    this.#sent += this.#held;
    return this.#delta(offset, this.#held);
  }

  #readAgain(): Delta {
    if (this.turn.sealed) return this.#delta(0, '');
    const speech = spokenSoFar(this.#reply);
    const offset = speech.startsWith(this.#sent) ? this.#sent.length : 0;
    this.#sent = speech;
    this.#isMidSpeech = speech !== '' && spokenSoFar(`${this.#reply}.`) === `${speech}.`;
    return this.#delta(offset, speech.slice(offset));
  }

  #delta(offset: number, text: string): Delta {
    const { turn, attempt, received } = this;
    return { turnId: turn.id, attempt, offset, text, received };
  }
}
