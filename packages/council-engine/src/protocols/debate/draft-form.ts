import { seatOf } from '../../session/queries';
import { rating, several, words } from '../../sheets/build';
import { draftFormOf } from '../trio/drafting';
import { LoggedDebateSettings } from './set-up';

const SLANTS = {
  alpha: {
    aim: 'Give the fullest answer that you can.',
    extra:
      'Then turn on it: what it assumes, where it is weak, what you doubt, and the best case against it.',
    fields: [
      several('assumptions', 'Assumptions', { min: 1, person: 'never' }),
      several('weaknesses', 'Weaknesses', { min: 1 }),
      several('doubts', 'Doubts', { person: 'never' }),
      several('counterArguments', 'Counter-arguments', { min: 1, person: 'never' }),
    ],
  },
  beta: {
    aim: 'Reach your answer independently, and check the facts that it depends on.',
    extra:
      'Note what you find wrong or unproven. A note is critical only if the answer fails without it.',
    fields: [
      several('notes', 'Notes on the facts', {
        hint: 'What is wrong or unproven. A note is critical only if the answer fails without it.',
        cells: [words('Note'), rating('Weight', ['critical', 'important', 'minor'])],
      }),
    ],
  },
  gamma: {
    aim: 'Give the leanest answer that works.',
    extra: 'Then play devil’s advocate, with at least one alternative to it.',
    fields: [several('alternatives', 'Alternatives', { min: 1 })],
  },
};

export const draftForm = draftFormOf(
  SLANTS,
  (state, { seatId }) =>
    LoggedDebateSettings.parse(state.settings).webSearch && seatOf(state, seatId).part === 'beta',
);
