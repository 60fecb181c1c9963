import { answersIn, inAliasOrder } from '../../session/queries';
import { pointsIn } from '../../session/sections';
import { forEach, mark, one, oneOfSeats, rating, several, words } from '../../sheets/build';
import { fillerOf } from '../../sheets/sheet';
import { stageForm } from '../../sheets/typed-form';
import { everythingFrom, IMPARTIAL } from '../chairing';
import { agreeFully, MARKS, mayAgreeFully, MERITS, settleTriage, TIE_BREAKS } from './triage';

const SCORE = [
  ...Object.entries(MERITS).map(([name, label]) =>
    mark(name, label, MARKS, { hint: '5 is best.' }),
  ),
  ...TIE_BREAKS.map(({ name, label, choices }) => mark(name, label, choices)),
  words('Reason', { hint: 'In one sentence.' }),
];

export const triageForm = stageForm({
  name: 'triage',
  maxOutputTokens: 8_000,
  sheet(state, asked) {
    const drafts = inAliasOrder(state, answersIn(state, 'draft'));
    const ranking =
      fillerOf(asked) === 'model'
        ? forEach(
            drafts.map(({ seatId }) => ({ seatId })),
            'scores',
            'Scores',
            { cells: SCORE },
          )
        : one('leader', 'Leading draft', {
            person: mayAgreeFully(state) ? 'optional' : 'required',
            hint: 'By evidence, coverage, actionability, risks and well-placed confidence.',
            cells: [oneOfSeats('Draft', drafts), words('Reason')],
          });
    return {
      task: mayAgreeFully(state)
        ? 'Compare the drafts. If they give the same answer, with no contradiction or fatal flaw, none is attacked. Otherwise name the one that leads.'
        : 'Compare the drafts, and name the one that leads. The others will attack it.',
      speech: { label: 'How the drafts compare', person: 'optional' },
      fields: [
        one('coreAnswer', 'The core answers', {
          person: 'required',
          cells: [rating('They are', ['same', 'overlapping', 'different'])],
        }),
        several('agreed', 'Agreed'),
        several('contested', 'Contested'),
        several('contradictions', 'Contradictions on a key claim'),
        several('fatal', 'Fatal flaws'),
        ranking,
      ],
    };
  },
  material: (state) => everythingFrom(state, 'draft'),
  instruction: () => [
    'Do not conclude yet. Compare the drafts, and report what you find, in at most 400 words in all. What happens next is worked out from your findings.',
    'Say whether their core answers are the same, overlap or differ. List the points that all agree on, those that are contested, any key claim on which one contradicts another, and any flaw that would be fatal to an answer. Leave a list empty when there is nothing for it. Then score each draft.',
    IMPARTIAL,
  ],
  problems: (findings, state) =>
    pointsIn(findings, 'leader').length > 0 || agreeFully(findings, state)
      ? []
      : [{ field: '', message: 'The drafts do not fully agree, so add the leading draft.' }],
  settle: settleTriage,
});
