import { LIMITS } from '../input/limits';
import { Refusal } from '../input/refusal';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import type { Occasion } from '../session/occasion';
import { isHeldBy, roster, seatOf } from '../session/queries';
import type { Question, SessionState } from '../session/state';
import { call } from './calling';
import { seatWithAVoice } from './remarks';

/** The questions that the moderator has neither put nor dismissed. */
export function waitingQuestions(state: SessionState): Question[] {
  const put = new Set([...state.called, ...state.turns].map(({ question }) => question));
  const present = new Set(state.seats.map(({ id }) => id));
  return state.questions.filter(
    ({ seq, from, to, dismissed }) =>
      !dismissed && !put.has(seq) && present.has(from) && present.has(to),
  );
}

/** No model hears of a question until the moderator puts it. */
export function askQuestion(
  state: SessionState,
  { seatId: to, text }: CommandOf<'question.ask'>,
  occasion: Occasion,
): Draft[] {
  const { id: from } = seatWithAVoice(state, occasion);
  if (roster(state).find(({ id }) => id === to)?.holder.kind !== 'model') {
    throw Refusal.badInput({ field: 'seatId', message: 'must be a seat that a model holds' });
  }
  if (waitingQuestions(state).length >= LIMITS.waiting) {
    throw new Refusal('limit-reached', `At most ${LIMITS.waiting} questions can wait at once.`);
  }
  return [{ type: 'question.asked', data: { from, to }, parts: { text } }];
}

function waiting(state: SessionState, seq: number): Question {
  const question = waitingQuestions(state).find((one) => one.seq === seq);
  if (!question) throw new Refusal('not-found', 'That question is no longer waiting.');
  return question;
}

export function putQuestion(state: SessionState, { question }: CommandOf<'question.put'>): Draft[] {
  return call(state, { seatId: waiting(state, question).to, question });
}

/** By the moderator, or by whoever asked it. */
export function dismissQuestion(
  state: SessionState,
  { question }: CommandOf<'question.dismiss'>,
  { actor }: Occasion,
): Draft[] {
  const asker = seatOf(state, waiting(state, question).from);
  if (actor.id !== state.moderatorId && !isHeldBy(asker, actor.id)) {
    throw new Refusal('not-allowed', 'Only its asker or the moderator can dismiss a question.');
  }
  return [{ type: 'question.dismissed', data: { question } }];
}
