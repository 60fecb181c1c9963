import type { Form } from '../floor/form';
import { LIMITS } from '../input/limits';
import { claimCall, millisecondsLeft, settleCall, type CallOutcome } from '../models/calls';
import type { Model, ModelRequest } from '../models/model';
import { estimateUsage } from '../models/tokens';
import { answerOffline } from '../offline/speech';
import { findForm } from '../protocols/registry';
import type { Draft } from '../session/events';
import { turnOf } from '../session/queries';
import type { SessionState, Turn } from '../session/state';
import { LiveSpeech } from './live-speech';
import type { Ports } from './ports';
import type { SessionStream } from './session-stream';

/** Leaves room for JSON around the longest speech allowed, and ends a reply that never stops. */
const MAX_REPLY_CHARACTERS = LIMITS.turn * 2;

type Halt = 'turn-over' | 'shutdown' | 'timed-out' | 'too-long';

/** Sees one open turn of a model or an offline seat through to its end. */
export class TurnRunner {
  live?: LiveSpeech;
  readonly #abort = new AbortController();
  #halted?: Halt;

  constructor(
    readonly sessionId: string,
    readonly turnId: string,
    private readonly stream: () => SessionStream,
    private readonly ports: Ports,
  ) {}

  halt(why: Halt): void {
    this.#halted ??= why;
    this.#abort.abort();
  }

  async run(): Promise<void> {
    await this.stream().refresh();
    const { state } = this.stream();
    const turn = turnOf(state, this.turnId);
    const form = findForm(state, turn);
    if (turn.status !== 'open' || !form) return;

    if (turn.holder.kind === 'offline') {
      await this.#commitWhileOpen((current) => [answerOffline(current, turn)]);
    } else if (turn.holder.kind === 'model') {
      const model = await this.ports.openModel(turn.holder.model, this.sessionId);
      const timer = setTimeout(
        () => this.halt('timed-out'),
        Math.max(0, millisecondsLeft(state, turn)),
      );
      try {
        while (await this.#attempt(form, model));
      } finally {
        clearTimeout(timer);
      }
    }
  }

  /** Makes one call, and says whether the turn needs another. */
  async #attempt(form: Form, model: Model): Promise<boolean> {
    if (this.#halted === 'shutdown') return false;
    let request: ModelRequest | undefined;
    const claimed = await this.#commitWhileOpen((state, turn) => {
      const claim = claimCall(state, turn, form, model);
      ({ request } = claim);
      return claim.drafts;
    });
    if (!request || claimed.status !== 'open') return false;

    const outcome = await this.#call(claimed, model, request);
    const state = await this.stream().commit((current) =>
      settleCall(current, turnOf(current, this.turnId), form, outcome),
    );
    const turn = turnOf(state, this.turnId);
    return turn.status === 'open' && turn.calls.length === outcome.attempt;
  }

  async #call(turn: Turn, model: Model, request: ModelRequest): Promise<CallOutcome> {
    const attempt = turn.calls.length;
    const live = new LiveSpeech(turn, attempt, (delta) =>
      this.ports.broadcast.delta(this.sessionId, delta),
    );
    this.live = live;
    const result = await model.call(request, {
      signal: this.#abort.signal,
      onText: (text) => {
        live.add(text);
        if (live.received > MAX_REPLY_CHARACTERS) this.halt('too-long');
      },
    });
    live.end();

    const { text } = result;
    const failure = this.#halted === 'too-long' ? { cause: this.#halted } : result.failure;
    const usage = result.usage ?? estimateUsage(request, result);
    const cost = usage.input + usage.output === 0 ? 0 : model.cost(usage);
    return { attempt, text, usage, cost, failure, timedOut: this.#halted === 'timed-out' };
  }

  async #commitWhileOpen(decide: (state: SessionState, turn: Turn) => Draft[]): Promise<Turn> {
    const state = await this.stream().commit((current) => {
      const turn = turnOf(current, this.turnId);
      return turn.status === 'open' ? decide(current, turn) : [];
    });
    return turnOf(state, this.turnId);
  }
}
