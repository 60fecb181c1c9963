import {
  castRules,
  LIMITS,
  modelsOf,
  readQuestion,
  settingsIn,
  setUpOf,
  type Lineup,
  type Supply,
} from '@council/engine/view';
import { useFormContext, useWatch } from 'react-hook-form';
import { toCouncil, type CouncilForm, type CouncilValues } from './council-values';

type Asked = Pick<Lineup, 'question' | 'options'>;

/** A question past its limit will be refused, and is not worth reading whole at every key. */
export const askedOf = ({ question, options }: Asked): Asked => ({
  question: question.trim().slice(0, LIMITS.question),
  options,
});

const unread = (values: CouncilValues) => ({
  ...toCouncil(values),
  protocol: setUpOf(values.protocol),
  question: '',
});

/** A form's council as the server will read it, with the question's commands obeyed. */
export const readingOf = (values: CouncilValues, asked: Asked) =>
  readQuestion({ ...unread(values), ...askedOf(asked) });

/** Who would sit, and with what settings, if the session opened now. */
export function previewOf(values: CouncilValues, supply: Supply, asked?: Asked) {
  const { read, overrules } = asked
    ? readingOf(values, asked)
    : { read: unread(values), overrules: [] };
  const { protocol, question } = read;
  const settings = settingsIn(read, supply);
  const settled: Record<string, unknown> = protocol.settle(settings, question);
  const cast = protocol.cast(read, supply);
  const { cast: rules, problems: ruleProblems } = castRules(read, cast, supply);
  const unsaid = { ...read, rules: { ...read.rules, model: undefined } };
  return {
    protocol,
    question,
    settled,
    /** The settings that the question's shorthands have taken out of the form's hands. */
    overruled: new Set(overrules),
    outline: protocol.outline?.(settings),
    cast,
    rules,
    /** A set or a rule seat that the council names, and the workspace no longer has. */
    ruleProblems,
    /** Who would read for the rule seats, were that left to its default. */
    defaultReader: castRules(unsaid, protocol.cast(unsaid, supply), supply).cast?.model,
    notes: protocol.notes?.(cast, supply, { ...read, settings }) ?? [],
    /** The same, were the chair and the checker left to their defaults. */
    defaults: protocol.cast({ ...read, chair: {}, checker: undefined }, supply),
    /** What the protocol's own seats take when no model is named for all. */
    seatModels: modelsOf(protocol.cast({ ...read, model: undefined, chair: {} }, supply).seats),
  };
}
export type Preview = ReturnType<typeof previewOf>;

export function usePreview(supply: Supply, asked?: Asked): Preview {
  const { control } = useFormContext<CouncilForm>();
  return previewOf(useWatch({ control, name: 'council' }), supply, asked);
}
