import type { Draft, DraftOf } from '../session/events';
import {
  answersIn,
  anyoneAnswered,
  currentRound,
  findTurn,
  hasFailed,
  isAttended,
  roundsRemain,
} from '../session/queries';
import type { SessionState } from '../session/state';
import type { Computation, Pause, TerminationReason } from '../session/terms';
import type { Turn } from '../session/turn';
import { asidesAreOver, nextAside } from './asides';
import type { Form } from './form';
import { waitingQuestions } from './questions';
import { runStage } from './stages';
import { needsGoAhead, roundIsOver, turnsThisRound, type Speaker } from './turn-order';

/** Something that a protocol waits for. */
export interface Request {
  /** Whether the log holds its outcome. On a resume this is how steps already taken are passed. */
  isMet: (state: SessionState) => boolean;
  /** The events that would bring it about; none while only a person or a model can. */
  pursue: (state: SessionState) => Draft[];
}

export type Script<Result = void> = Generator<Request, Result, void>;

interface Asking {
  who: (state: SessionState) => Speaker | undefined;
  /** When there is no longer any point, as when the last seat of a round has been muted. */
  unless: (state: SessionState) => boolean;
}

type StageOpened = DraftOf<'stage.opened'>['data'];
/** Only a stage that the outline does not list needs a title. */
export type Manner = Partial<Omit<StageOpened, 'name' | 'role' | 'round'>>;

/** What a protocol can ask for. Pausing, skipping and retrying happen around it, unseen. */
export class Floor {
  /** `state` is the session at the point in the log that the protocol has reached. */
  constructor(public state: SessionState) {}

  /**
   * Gives one seat a turn and waits for its end. The speaker is chosen only once the floor is free,
   * so that whatever the moderator did in the meantime counts.
   */
  *ask(form: Form, { who, unless }: Asking): Script<Turn | undefined> {
    const round = currentRound(this.state);
    const ordinal = this.state.turns.filter((turn) => turn.round === round).length + 1;
    const turnId = `${form.name}:${round}:${ordinal}`;

    yield {
      isMet(state) {
        const turn = findTurn(state, turnId);
        return turn ? turn.status !== 'open' : unless(state);
      },
      pursue(state) {
        const speaker = state.pause || findTurn(state, turnId) ? undefined : who(state);
        if (!speaker || needsGoAhead(state, speaker)) return [];
        const { prompt, retry, ...seat } = speaker;
        const data = { turnId, form: form.name, round, ...seat, retry: retry || undefined };
        const opened: Draft = { type: 'turn.opened', data, parts: { prompt } };
        const skipped: Draft = { type: 'turn.ended', data: { turnId, status: 'skipped' } };
        return state.skipping.includes(seat.seatId) ? [opened, skipped] : [opened];
      },
    };
    return findTurn(this.state, turnId);
  }

  /** Asks the council's seats all at once, as a round of its own, and gives their answers. */
  askAll(form: Form, { except = [], ...manner }: Manner = {}): Script<Turn[]> {
    return this.#stage(form, { role: 'seat', round: currentRound(this.state), except, ...manner });
  }

  /** Asks the chair or the checker, and gives its answer if it gave one. */
  *askOfficer(role: 'chair' | 'checker', form: Form): Script<Turn | undefined> {
    const [answer] = yield* this.#stage(form, { role, except: [] });
    return answer;
  }

  /** Asks the models of some rule seats, all at once. */
  *askRuleSeats(form: Form, manner: Pick<Manner, 'only' | 'title'>): Script {
    yield* this.#stage(form, { role: 'rules', except: [], ...manner });
  }

  *#stage({ name }: Form, who: Manner & Omit<StageOpened, 'name' | 'title'>): Script<Turn[]> {
    const { outline, stages } = this.state;
    const title = who.title ?? outline?.stages.find((stage) => stage.name === name)?.title ?? name;
    const ordinal = stages.length;
    yield {
      isMet: (state) => state.stages[ordinal]?.closedAt !== undefined,
      pursue(state) {
        const stage = state.stages[ordinal];
        if (stage) return runStage(state, stage);
        if (!asidesAreOver(state)) return nextAside(state);
        return state.pause ? [] : [{ type: 'stage.opened', data: { name, ...who, title } }];
      },
    };
    return answersIn(this.state, name);
  }

  /** From here on, models are shown this in place of the brief. */
  *setContext(data: DraftOf<'context.set'>['data']): Script {
    yield {
      isMet: ({ context }) => context !== undefined,
      pursue: () => [{ type: 'context.set', data }],
    };
  }

  /** Puts on the log what code has worked out. */
  *record(data: Computation): Script {
    const { length } = this.state.computations;
    yield {
      isMet: ({ computations }) => computations.length > length,
      pursue: () => [{ type: 'computation.recorded', data }],
    };
  }

  /** After the last stage, lets whoever was called on speak, and the moderator take a raised hand. */
  *hearOut(): Script {
    for (;;) {
      yield { isMet: (state) => !state.pause && asidesAreOver(state), pursue: nextAside };
      if (roundsRemain(this.state) || !someoneWaits(this.state)) return;
      yield* this.waitForModerator({ reason: 'last-call' });
      if (asidesAreOver(this.state)) return;
    }
  }

  *endStages(): Script {
    yield {
      isMet: ({ outline, stagesEnded }) => !outline || stagesEnded,
      pursue: () => [{ type: 'stages.ended', data: {} }],
    };
  }

  /** Completes the round if it is over, and says whether there is any point in another. */
  *endRound(): Script<boolean> {
    if (!roundIsOver(this.state)) return true;
    const silent = turnsThisRound(this.state).every(({ status }) => status !== 'answered');
    if (silent) yield* this.waitForModerator({ reason: 'no-answers' });
    else if (needsLastCall(this.state)) yield* this.waitForModerator({ reason: 'last-call' });
    // The moderator's answer may have been to give someone the floor.
    if (!roundIsOver(this.state)) return true;

    const round = currentRound(this.state);
    yield {
      isMet: (state) => state.roundsCompleted >= round,
      pursue: () => [{ type: 'round.completed', data: { round } }],
    };
    // After a round with no answer, only a person's choice to go on is a reason to ask again.
    const { state } = this;
    return !silent || (isAttended(state) && (anyoneAnswered(state) || roundsRemain(state)));
  }

  /** Pauses until the moderator goes on. An unattended session does not wait. */
  *waitForModerator(pause: Pause): Script {
    if (!isAttended(this.state)) return;
    yield {
      isMet: (state) => state.pause?.reason === pause.reason,
      pursue: () => [{ type: 'floor.paused', data: { pause } }],
    };
    yield { isMet: (state) => !state.pause, pursue: () => [] };
  }

  /**
   * Whether a met condition ends the discussion. A person who moderates is asked instead: if they
   * conclude, the script is not resumed, so returning from the wait means going on.
   */
  *closesOn(condition: TerminationReason): Script<boolean> {
    if (!isAttended(this.state) || !(roundsRemain(this.state) || this.state.pause)) return true;
    yield* this.waitForModerator({ reason: 'condition-met', condition });
    return !roundsRemain(this.state);
  }
}

/** The end of the last round would otherwise drop a raised hand, a question, or the chance to retry. */
function needsLastCall(state: SessionState): boolean {
  if (currentRound(state) < state.settings.maxRounds) return false;
  return turnsThisRound(state).slice(-1).some(hasFailed) || someoneWaits(state);
}

const someoneWaits = (state: SessionState) =>
  state.hands.length > 0 || waitingQuestions(state).length > 0;
