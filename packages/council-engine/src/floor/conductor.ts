import { passOverOpenings, prepare } from '../lobby/starting';
import { stopAtCap } from '../models/caps';
import type { Protocol } from '../protocols/protocol';
import { runnableProtocol } from '../protocols/registry';
import { ruleChecksDue } from '../rule-seats/checking';
import { consultRules } from '../rule-seats/consulting';
import type { Draft } from '../session/events';
import { anyoneAnswered, isAttended } from '../session/queries';
import type { SessionState } from '../session/state';
import { nextAside } from './asides';
import { seekConclusion } from './concluding';
import { Floor, type Request, type Script } from './floor';
import { endDeliberation } from './stages';
import { skipExpired } from './timers';

/**
 * Keeps a protocol's script in step with the log. The script moves only when `observe` is shown the
 * state after an event, so the same events always bring it to the same place, live or on a resume.
 */
export class Conductor {
  #running?: { floor: Floor; script: Script; request?: Request };

  constructor(private readonly ownProtocol?: Protocol) {}

  observe(state: SessionState): void {
    // A discussion that is reopened gets a fresh script.
    if (state.phase !== 'deliberating') return (this.#running = undefined);
    this.#running ??= begin(state, this.ownProtocol);
    const running = this.#running;
    running.floor.state = state;
    while (!running.request || running.request.isMet(state)) {
      const step = running.script.next();
      if (step.done) return;
      running.request = step.value;
    }
  }

  /** What follows from the state and the time, with nobody's say. */
  next(state: SessionState, now: Date): Draft[] {
    if (state.seq === 0) return [];
    const overdue = [...skipExpired(state, now), ...stopAtCap(state)];
    if (overdue.length > 0) return overdue;
    const checks = ruleChecksDue(state);
    if (checks.length > 0) return checks;

    switch (state.phase) {
      case 'lobby':
        return prepare(state);
      case 'openings':
        return passOverOpenings(state);
      case 'deliberating':
        return this.#running?.request?.pursue(state) ?? [];
      case 'concluding':
        return seekConclusion(state);
      case 'motion':
        return isAttended(state)
          ? nextAside(state)
          : [{ type: 'session.ended', data: { ending: 'not-signed' } }];
      default:
        return [];
    }
  }
}

function begin(state: SessionState, own?: Protocol) {
  const floor = new Floor(state);
  return { floor, script: deliberate(floor, runnableProtocol(state, own)) };
}

/** An upgrade changed the protocol, so nothing more is asked. A moderator, if any, concludes. */
const AFTER_UPGRADE: Request = {
  isMet: () => false,
  pursue(state) {
    if (isAttended(state)) return [];
    return endDeliberation(state, anyoneAnswered(state) ? 'ClosedEarly' : 'NoAnswers');
  },
};

function* deliberate(floor: Floor, protocol: Protocol | undefined): Script {
  if (!protocol) return yield AFTER_UPGRADE;

  yield* consultRules(floor);
  for (;;) {
    const reason = yield* protocol.deliberate(floor);
    const { maxRounds } = floor.state.settings;
    // A pause holds the ending, and a round added meanwhile takes it back.
    yield {
      isMet: ({ settings }) => settings.maxRounds > maxRounds,
      pursue: (state) => (state.pause ? [] : [{ type: 'deliberation.ended', data: { reason } }]),
    };
    yield* floor.endStages();
  }
}
