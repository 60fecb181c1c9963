import { LIMITS, readQuestion, setUpOf, type Lineup, type Supply } from '@council/engine/view';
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
export const asRead = (values: CouncilValues, asked: Asked) =>
  readQuestion({ ...unread(values), ...askedOf(asked) }).read;

/** Who would sit, and with what settings, if the session opened now. */
export function previewOf(values: CouncilValues, supply: Supply, asked?: Asked) {
  const read = asked ? asRead(values, asked) : unread(values);
  const { protocol, settings, question } = read;
  const settled: Record<string, unknown> = protocol.settle(settings, question);
  return {
    protocol,
    question,
    settled,
    outline: protocol.outline?.(settings),
    cast: protocol.cast(read, supply),
    /** The same, were the chair and the checker left to their defaults. */
    defaults: protocol.cast({ ...read, chair: {}, checker: undefined }, supply),
  };
}
export type Preview = ReturnType<typeof previewOf>;

export function usePreview(supply: Supply, asked?: Asked): Preview {
  const { control } = useFormContext<CouncilForm>();
  return previewOf(useWatch({ control, name: 'council' }), supply, asked);
}
