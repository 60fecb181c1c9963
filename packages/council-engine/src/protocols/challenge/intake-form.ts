import { LIMITS } from '../../input/limits';
import { one, several } from '../../sheets/build';
import { stageForm } from '../../sheets/typed-form';

export const intakeForm = stageForm({
  name: 'intake',
  maxOutputTokens: 6_000,
  sheet: () => ({
    task: `The brief is long. Condense it to at most ${LIMITS.contextWords} words, which are all that the AI seats will see of it.`,
    speech: { label: 'The context', person: 'required', words: LIMITS.contextWords },
    fields: [
      one('question', 'The question in one sentence'),
      several('criteria', 'Criteria', { hint: 'What an answer will be judged by.' }),
    ],
  }),
  instruction: () => [
    `Do not answer the question. The seats will see nothing of the brief but what you write now, so condense it into a context of at most ${LIMITS.contextWords - 50} words.`,
    'Keep the names, numbers, dates and constraints that bear on the decision, exactly as the brief gives them. Add no fact and no opinion. Then state the question in one sentence, and the criteria that the material gives.',
  ],
});
