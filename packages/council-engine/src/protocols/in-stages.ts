import { seatsHeldBy } from '../decision/voters';
import type { Floor } from '../floor/floor';
import { type Script } from '../floor/floor';
import type { Form } from '../floor/form';
import { inARound, speechFormOf } from '../floor/speech-form';
import { nextSpeaker, roundIsOver } from '../floor/turn-order';
import {
  anyoneAnswered,
  goesByStages,
  lastStage,
  roundsRemain,
  sameHolder,
  seatOf,
  turnsIn,
} from '../session/queries';
import type { SessionState } from '../session/state';
import type { TerminationReason } from '../session/terms';
import type { Turn } from '../session/turn';
import type { Protocol } from './protocol';

type Stages = (floor: Floor) => Script<TerminationReason>;

const speechForm = speechFormOf('speech', inARound);

/** The running half of a protocol that goes in stages. Rounds that the moderator adds come after them. */
export function inStages(
  stages: Stages,
  forms: readonly Form[],
): Pick<Protocol, 'forms' | 'deliberate'> {
  function* deliberate(floor: Floor): Script<TerminationReason> {
    // The script starts afresh for a round that is added after the end.
    if (goesByStages(floor.state)) {
      const reason = yield* stages(floor);
      yield* floor.hearOut();
      if (!roundsRemain(floor.state)) return reason;
    }

    yield* floor.endStages();
    while (roundsRemain(floor.state)) {
      yield* floor.ask(speechForm, { who: nextSpeaker, unless: roundIsOver });
      if (!(yield* floor.endRound())) return 'NoAnswers';
    }
    return 'MaxRounds';
  }
  return { forms: [...forms, speechForm], deliberate };
}

/** Why the seats cannot go on to read one another, if they cannot. */
export function tooFew({ state }: Floor, answers: readonly Turn[]): TerminationReason | undefined {
  if (answers.length > 1) return undefined;
  return anyoneAnswered(state) ? 'TooFewVoices' : 'NoAnswers';
}

/** Offline seats have said all that they can, and a model that gave no answer stays an empty chair. */
export function leftBehind(state: SessionState, firstStage: string): string[] {
  const unanswered = turnsIn(state, lastStage(state, firstStage)).filter(
    ({ seatId, status, holder }) =>
      holder.kind === 'model' &&
      status !== 'answered' &&
      sameHolder(holder, seatOf(state, seatId).holder),
  );
  return [...seatsHeldBy(state, 'offline'), ...unanswered.map(({ seatId }) => seatId)];
}
