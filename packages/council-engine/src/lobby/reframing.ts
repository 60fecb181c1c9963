import { listOptions } from '../floor/options';
import { Refusal } from '../input/refusal';
import { requireReadable } from '../rule-seats/reading-limit';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { ruleSeats } from '../session/queries';
import type { SessionState } from '../session/state';

export function reframe(state: SessionState, command: CommandOf<'session.reframe'>): Draft[] {
  const { type: _type, options: labels, ...parts } = command;
  const hasReader = ruleSeats(state).some(({ holder }) => holder.kind === 'model');
  if (state.rules?.readsBrief && hasReader) requireReadable(parts, state.rules.readingTokens);

  const kept = state.options.filter(({ label }) => labels.includes(label));
  const withdrawn = state.options.filter((option) => !kept.includes(option));
  const formerOptions = [...state.formerOptions, ...withdrawn];
  const added = listOptions(
    { options: kept, formerOptions },
    labels.map((label) => ({ label })),
  ).drafts;

  const text = ({
    question,
    brief,
    attachments,
    criteria,
  }: Pick<SessionState, keyof typeof parts>) =>
    JSON.stringify([question, brief, attachments.map(({ name, text }) => [name, text]), criteria]);
  if (withdrawn.length + added.length === 0 && text(parts) === text(state)) {
    throw new Refusal('wrong-phase', 'Nothing was changed, so the openings stand.');
  }
  return [
    { type: 'session.reframed', data: {}, parts },
    ...withdrawn.map(({ id }): Draft => ({ type: 'option.withdrawn', data: { optionId: id } })),
    ...added,
  ];
}

export function setRule(
  _state: SessionState,
  { type: _type, ...data }: CommandOf<'rule.set'>,
): Draft[] {
  return [{ type: 'rule.set', data }];
}
