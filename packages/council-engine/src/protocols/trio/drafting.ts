import type { Asked, Form } from '../../floor/form';
import { paragraphs } from '../../models/quote';
import { seatOf } from '../../session/queries';
import type { SessionState } from '../../session/state';
import { Confidence } from '../../session/terms';
import { rating, several, words } from '../../sheets/build';
import type { Field } from '../../sheets/sheet';
import { stageForm } from '../../sheets/typed-form';
import { focusOf } from './domains';
import { LoggedTrioSettings } from './set-up';

/** What one of the three seats is asked to do that the others are not. */
export interface Slant {
  aim: string;
  /** Asks for the fields. Only a model is told this, since a person may leave them out. */
  extra: string;
  fields: readonly Field[];
}

const slantOf = (
  state: SessionState,
  { seatId }: Asked,
  slants: Record<string, Slant>,
): Slant | undefined => slants[seatOf(state, seatId).part ?? ''];

const CLAIMS = several('claims', 'Main claims', {
  min: 1,
  cells: [words('Claim'), rating('Confidence', Confidence.options.toReversed())],
});

/** The sealed draft with which Collaborate and Debate both begin. */
export function draftFormOf(slants: Record<string, Slant>, searches?: Form['searches']): Form {
  return stageForm({
    name: 'draft',
    maxOutputTokens: 10_000,
    searches,
    sheet: (state, asked) => ({
      task: paragraphs(
        'Give your own answer. It stays sealed until all are in.',
        slantOf(state, asked, slants)?.aim,
      ),
      speech: { label: 'Your draft', hint: 'In Markdown.', person: 'required' },
      stance: 'position',
      fields: [CLAIMS, ...(slantOf(state, asked, slants)?.fields ?? [])],
    }),
    instruction(state, turn) {
      const focus = focusOf(
        LoggedTrioSettings.parse(state.settings).domain,
        seatOf(state, turn.seatId).part,
      );
      const slant = slantOf(state, turn, slants);
      return [
        'Write your own answer to the question, in at most 1,500 words in all. The other seats are writing theirs, and none is shown until all are in.',
        slant && `${slant.aim} ${slant.extra}`,
        focus && `In a question of this kind, attend most to: ${focus}.`,
        searches?.(state, turn) &&
          'If you have a web search, use it to check the facts that the answer turns on.',
        'List the main claims that your answer rests on, and rate your confidence in each as it really is. Do not name your seat or your model.',
      ];
    },
  });
}
