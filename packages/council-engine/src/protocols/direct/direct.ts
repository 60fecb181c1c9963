import { conclusionFormOf, REASONING } from '../../floor/conclusion-form';
import type { Script } from '../../floor/floor';
import type { TerminationReason } from '../../session/terms';
import { inStages } from '../in-stages';
import type { Protocol } from '../protocol';
import { directSetUp } from './set-up';

// oxlint-disable-next-line require-yield
function* stages(): Script<TerminationReason> {
  return 'OneCall';
}

const answerForm = conclusionFormOf({
  maxOutputTokens: 6_000,
  sheet: () => ({ task: 'Answer the question directly.', speech: REASONING, fields: [] }),
  instruction: () => [
    'No council sits on this question. Answer it yourself: the answer as the recommendation, and as the reasons only what a reader needs in order to trust it or use it, in at most 150 words.',
  ],
});

/** The chair answers alone. */
export const direct: Protocol = { ...directSetUp, ...inStages(stages, []), conclusion: answerForm };
