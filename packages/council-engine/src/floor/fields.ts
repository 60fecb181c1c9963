import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { optionalText, sameText } from '../input/text';
import { standingOption } from '../session/queries';
import type { Option, SessionState } from '../session/state';
import { Confidence } from '../session/terms';

/** Providers' strict schemas have no optional fields, so "none" is null; a missing one is null too. */
export function orNull<T extends z.ZodType>(field: T) {
  return field.nullable().default(null);
}

/** Not every provider holds a model to the case of an enum, or to the quotes around a digit. */
export function oneOf<const Choices extends readonly string[]>(
  choices: Choices,
  params?: Parameters<typeof z.enum>[1],
) {
  const asListed = (given: unknown) => {
    const isWord = typeof given === 'string' || typeof given === 'number';
    return choices.find((one) => isWord && sameText(one, String(given))) ?? given;
  };
  return z.preprocess(asListed, z.enum(choices, params));
}

/** An option that was merged while the answer was being written counts as the one it became. */
export function oneOfOptions(
  state: SessionState,
  options: readonly Option[] = state.options,
): z.ZodType<string | null> {
  const ids = options.map(({ id }) => id);
  const error = 'must be the id of a listed option, or null';
  if (ids.length === 0) return z.null({ error }).default(null);
  const standing = (id: unknown) => (typeof id === 'string' && standingOption(state, id)) || id;
  return orNull(z.preprocess(standing, oneOf(ids, { error })));
}

/** Where a seat stands, as any form asks it. */
export function positionFields(state: SessionState, options: readonly Option[]) {
  return {
    position: oneOfOptions(state, options).describe('The id of the option you back, or null.'),
    confidence: orNull(oneOf(Confidence.options)).describe(
      'How sure you are of your position, or null.',
    ),
    newOption: orNull(optionalText(LIMITS.option)).describe(
      'Null, unless you propose an answer that is not listed: then name it in a few words. With no position, you back it.',
    ),
  };
}
export type PositionAnswer = z.infer<z.ZodObject<ReturnType<typeof positionFields>>>;
