import type { Form } from '../floor/form';
import { modelTimeLeft } from '../floor/timers';
import { LIMITS } from '../input/limits';
import { OverMonthlyCap } from '../log/log';
import {
  claimCall,
  doesWithoutDegraded,
  held,
  settleCall,
  spareDegraded,
  type CallOutcome,
  type Claim,
} from '../models/calls';
import { splitModelName, type Model, type ModelRequest } from '../models/model';
import { estimateUsage } from '../models/tokens';
import { answerOffline } from '../offline/speech';
import { findForm } from '../protocols/registry';
import { degradesUntil, providerOf } from '../record/degraded';
import type { Draft } from '../session/events';
import { findTurn, machineTurns, turnOf } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { LiveSpeech } from './live-speech';
import type { Ports } from './ports';
import type { SessionStream } from './session-stream';

/** Leaves room for JSON around the longest speech allowed, and ends a reply that never stops. */
const MAX_REPLY_CHARACTERS = LIMITS.turn * 2;

/** Made once, since every turn ends with it and a stack trace is slow to take. */
const HALTED = new DOMException('The turn is over.', 'AbortError');

type Halt = 'turn-over' | 'taken-over' | 'shutdown' | 'timed-out' | 'too-long';

/** Sees one open turn through to its end, or to a cap. */
export class TurnRunner {
  live?: LiveSpeech;
  readonly #abort = new AbortController();
  #halted?: Halt;
  /** Which of the turn's calls this runner is making. */
  #calling?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly sessionId: string,
    readonly turnId: string,
    private readonly stream: () => SessionStream,
    private readonly ports: Ports,
  ) {}

  halt(why: Halt): void {
    this.#halted ??= why;
    this.#abort.abort(HALTED);
  }

  /** Ends a call whose answer the log would no longer take. */
  follow(state: SessionState): void {
    const turn = findTurn(state, this.turnId);
    if (!turn) return;
    if (turn.status !== 'open') this.halt('turn-over');
    else if (this.#calling && turn.calls.length > this.#calling) this.halt('taken-over');
  }

  async run(): Promise<void> {
    // A turn that is known to be due needs no read, since claiming its call checks that it still is.
    const isDue = machineTurns(this.stream().state).some(({ id }) => id === this.turnId);
    if (!isDue) await this.stream().refresh();
    const { state } = this.stream();
    const turn = turnOf(state, this.turnId);
    const form = findForm(state, turn, this.ports.ownProtocol);
    if (turn.status !== 'open' || turn.held || !form) return;

    if (turn.holder.kind === 'model') {
      const { sessionId, ports } = this;
      const model = await ports.openModel(turn.holder.model, sessionId);
      const { provider } = splitModelName(turn.holder.model);
      const calls = () => this.#makeCalls(form, model);
      await (ports.queue?.({ sessionId, provider, signal: this.#abort.signal }, calls) ?? calls());
    } else {
      // For a person there is nothing to add: any commit skips a turn whose time is up.
      const isOffline = turn.holder.kind === 'offline';
      await this.#commitWhileOpen((current) => (isOffline ? [answerOffline(current, turn)] : []));
    }
  }

  /** The turn's time runs from here, so waiting for the provider costs it none. */
  async #makeCalls(form: Form, model: Model): Promise<void> {
    const { state } = this.stream();
    const turn = findTurn(state, this.turnId);
    if (!turn) return;
    this.#timeOut(turn, modelTimeLeft(state, turn));
    try {
      while (await this.#attempt(form, model));
    } finally {
      clearTimeout(this.#timer);
    }
  }

  /** Unless the moderator has added time since, in which case it waits for that too. */
  #timeOut({ extraSeconds }: Turn, milliseconds: number): void {
    this.#timer = setTimeout(
      () => {
        const turn = findTurn(this.stream().state, this.turnId);
        if (!turn || turn.extraSeconds === extraSeconds) this.halt('timed-out');
        else this.#timeOut(turn, (turn.extraSeconds - extraSeconds) * 1000);
      },
      Math.max(0, milliseconds),
    );
  }

  /** Stores a call's start, and gives what to send; or stores why there is to be no call. */
  async #claim(form: Form, model: Model): Promise<{ turn: Turn; request?: ModelRequest }> {
    const { state: before } = this.stream();
    const tolerant = doesWithoutDegraded(before, turnOf(before, this.turnId));
    const degraded = tolerant ? await this.ports.health?.degraded(this.sessionId) : undefined;
    let claim: Claim = { drafts: [] };
    try {
      const turn = await this.#commitWhileOpen((state, open) => {
        const spared = spareDegraded(state, open, degraded, this.ports.now());
        claim = spared ? { drafts: [spared] } : claimCall(state, open, form, model);
        return claim.drafts;
      });
      return { turn, request: claim.request };
    } catch (error) {
      if (!(error instanceof OverMonthlyCap)) throw error;
      const needed = claim.reserved ?? 0;
      return { turn: await this.#commitWhileOpen((_state, open) => [held(open, 'month', needed)]) };
    }
  }

  /** Makes one call, and says whether the turn needs another. */
  async #attempt(form: Form, model: Model): Promise<boolean> {
    if (this.#halted === 'shutdown') return false;
    const { turn: claimed, request } = await this.#claim(form, model);
    if (!request || claimed.status !== 'open') return false;

    const outcome = await this.#call(claimed, model, request);
    const state = await this.stream().commit((current) =>
      settleCall(current, turnOf(current, this.turnId), form, outcome),
    );
    const turn = turnOf(state, this.turnId);
    const [provider, until] = [providerOf(turn), degradesUntil(turn)];
    if (provider && until) await this.ports.health?.degrade(this.sessionId, provider, until);
    return turn.status === 'open' && turn.calls.length === outcome.attempt;
  }

  async #call(turn: Turn, model: Model, request: ModelRequest): Promise<CallOutcome> {
    const attempt = turn.calls.length;
    const live = new LiveSpeech(turn, attempt, (delta) =>
      this.ports.broadcast.delta(this.sessionId, delta),
    );
    this.live = live;
    this.#calling = attempt;
    const result = await model.call(request, {
      signal: this.#abort.signal,
      onText: (text) => {
        live.add(text);
        if (live.received > MAX_REPLY_CHARACTERS) this.halt('too-long');
      },
    });
    live.end();
    this.#calling = undefined;

    const { text, sources } = result;
    const failure = this.#halted === 'too-long' ? { cause: this.#halted } : result.failure;
    const usage = result.usage ?? estimateUsage(request, result);
    const cost = usage.input + usage.output === 0 ? 0 : model.cost(usage);
    return { attempt, text, usage, cost, failure, sources, timedOut: this.#halted === 'timed-out' };
  }

  async #commitWhileOpen(decide: (state: SessionState, turn: Turn) => Draft[]): Promise<Turn> {
    const state = await this.stream().commit((current) => {
      const turn = turnOf(current, this.turnId);
      return turn.status === 'open' ? decide(current, turn) : [];
    });
    return turnOf(state, this.turnId);
  }
}
