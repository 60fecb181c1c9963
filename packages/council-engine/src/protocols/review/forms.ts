import { conclusionFormOf } from '../../floor/conclusion-form';
import { quote } from '../../models/quote';
import { linesOf } from '../../rules/cards';
import { EXPLAINING, ruleCards } from '../../record/rule-cards';
import { ruleSeats } from '../../session/queries';
import { several } from '../../sheets/build';
import { stageForm } from '../../sheets/typed-form';
import { closingSections, recommendationOf } from './direction';

/** Neither form has a field for a stance or a direction, so no reply can change one. */

const styled = (notes = '') =>
  notes &&
  `The team asks for this manner, which changes only your wording:\n${quote('request', notes)}`;

export const explainForm = stageForm({
  name: EXPLAINING,
  maxOutputTokens: 4_000,
  sheet: () => ({
    task: 'Explain what this seat’s rules found.',
    speech: { label: 'The explanation', person: 'required' },
    fields: [],
  }),
  instruction(state, turn) {
    const card = ruleCards(state).find(({ seatId }) => seatId === turn.seatId);
    const seat = ruleSeats(state).find(({ id }) => id === turn.seatId);
    return [
      card &&
        `Your seat’s rules found this:\n${quote('findings', linesOf(card).join('\n'), { seat: card.name })}`,
      'Explain it to the team in at most 80 words: what fired, on which figures, and what that means for this proposal. The stance is settled. Do not soften it, argue with it or give another, and add no figure of your own.',
      styled(seat?.own.narration),
    ];
  },
});

export const summaryForm = conclusionFormOf({
  maxOutputTokens: 6_000,
  sheet: (state) => ({
    task: 'The rules have given the direction. Say why, and name any risks and conflicts.',
    recommendation: recommendationOf(state),
    speech: { label: 'Why', hint: 'In Markdown.', person: 'required' },
    fields: [
      several('risks', 'Risks', { max: 5 }),
      several('conflicts', 'Conflicts', {
        max: 5,
        hint: 'Where two seats pull against each other.',
      }),
    ],
  }),
  material: () => [],
  instruction: (state) => [
    `You are the chief of staff. Code has worked this out from the rule seats’ findings, and it is not yours to change:\n${quote('motion', recommendationOf(state))}`,
    'In at most 150 words, say why it follows. Then list the risks, and any conflicts between the seats; leave a list empty if there is nothing for it. Recommend nothing else, add no figure of your own, and never treat a fact that is not stated as if it were in order.',
    styled(state.rules?.set.persona),
  ],
  settle: (sections, state) => [...sections, ...closingSections(state)],
});
