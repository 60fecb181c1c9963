import type { Draft } from '../session/events';
import {
  anyoneAnswered,
  currentRound,
  findTurn,
  isAttended,
  roundsRemain,
  turnOf,
} from '../session/queries';
import type { SessionState, Turn } from '../session/state';
import type { Pause, TerminationReason } from '../session/terms';
import type { Form } from './form';
import type { Speaker } from './turn-order';

/** Something that a protocol waits for. */
export interface Request {
  /** Whether the log holds its outcome. On a resume this is how steps already taken are passed. */
  isMet: (state: SessionState) => boolean;
  /** The events that would bring it about; none while only a person or a model can. */
  pursue: (state: SessionState) => Draft[];
}

export type Script<Result = void> = Generator<Request, Result, void>;

/** What a protocol can ask for. Pausing, skipping and retrying happen around it, unseen. */
export class Floor {
  /** `state` is the session at the point in the log that the protocol has reached. */
  constructor(public state: SessionState) {}

  /**
   * Gives one seat a turn and waits for its end. The speaker is chosen only once the floor is free,
   * so that whatever the moderator did in the meantime counts.
   */
  *ask(form: Form, choose: (state: SessionState) => Speaker | undefined): Script<Turn> {
    const round = currentRound(this.state);
    const ordinal = this.state.turns.filter((turn) => turn.round === round).length + 1;
    const turnId = `${form.name}:${round}:${ordinal}`;

    yield {
      isMet: (state) => (findTurn(state, turnId)?.status ?? 'open') !== 'open',
      pursue: (state) => {
        const speaker = state.pause || findTurn(state, turnId) ? undefined : choose(state);
        if (!speaker) return [];
        const { prompt, retry, ...seat } = speaker;
        const data = { turnId, form: form.name, round, ...seat, retry: retry || undefined };
        return [{ type: 'turn.opened', data, parts: { prompt } }];
      },
    };
    return turnOf(this.state, turnId);
  }

  *completeRound(): Script {
    const round = currentRound(this.state);
    yield {
      isMet: (state) => state.roundsCompleted >= round,
      pursue: () => [{ type: 'round.completed', data: { round } }],
    };
  }

  /** After a round with no answer, only a person's choice to go on is a reason to ask again. */
  givesUp(): boolean {
    return !isAttended(this.state) || !(anyoneAnswered(this.state) || roundsRemain(this.state));
  }

  *whilePaused(): Script {
    yield { isMet: (state) => !state.pause, pursue: () => [] };
  }

  /** Pauses until the moderator goes on. An unattended session does not wait. */
  *waitForModerator(pause: Pause): Script {
    if (!isAttended(this.state)) return;
    yield {
      isMet: (state) => state.pause?.reason === pause.reason,
      pursue: () => [{ type: 'floor.paused', data: { pause } }],
    };
    yield* this.whilePaused();
  }

  /**
   * Whether a met condition ends the discussion. A person who moderates is asked instead: if they
   * conclude, the script is not resumed, so returning from the wait means going on.
   */
  *closesOn(condition: TerminationReason): Script<boolean> {
    const isLast = !roundsRemain(this.state);
    if (!isAttended(this.state) || (isLast && !this.state.pause)) return true;
    yield* this.waitForModerator({ reason: 'condition-met', condition });
    return isLast;
  }
}
