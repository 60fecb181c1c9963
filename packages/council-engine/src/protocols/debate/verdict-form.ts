import { conclusionFormOf, NOT_A_DECISION } from '../../floor/conclusion-form';
import { answersIn, inAliasOrder, pointsMade } from '../../session/queries';
import type { Section } from '../../session/sections';
import { ratingIn } from '../../session/sections';
import type { SessionState } from '../../session/state';
import { forEach, one, rating, several, words } from '../../sheets/build';
import type { Field } from '../../sheets/sheet';
import { everythingFrom, HONEST, ifOneVoice, IMPARTIAL } from '../chairing';
import { triageOf } from './triage';

const UNANIMOUS: Section = { name: 'verdict', title: 'Verdict', points: [{ rating: 'survived' }] };

const isUnanimous = (state: SessionState) => ratingIn(triageOf(state), 'consensus') === 'full';

/** A draft that nobody attacked has not survived anything, and gets no verdict. */
function rulings(state: SessionState): Field[] {
  const attacks = inAliasOrder(state, answersIn(state, 'attack'));
  if (attacks.length === 0) return [];
  return [
    one('verdict', 'Verdict', {
      person: 'required',
      cells: [rating('The leading draft', ['survived', 'modified', 'overturned'])],
    }),
    forEach(pointsMade(attacks, 'issues'), 'rulings', 'Rulings', {
      person: 'required',
      cells: [
        rating('Ruling', ['upheld', 'partly upheld', 'dismissed']),
        words('Reason', { person: 'optional' }),
      ],
    }),
  ];
}

function task(state: SessionState): string {
  if (isUnanimous(state))
    return 'The drafts agree, so the answer has survived without an attack. State it at its best.';
  if (answersIn(state, 'attack').length === 0)
    return 'No attack was made. Give the best answer that the drafts allow, and say that it is untested.';
  return 'Rule on each issue that was raised. Then give the answer. If the leading draft survived, state it. If it is modified, add the corrections that you uphold. If it is overturned, rebuild it from the best alternative.';
}

export const verdictForm = conclusionFormOf({
  maxOutputTokens: 12_000,
  sheet: (state) => ({
    task: task(state),
    speech: { label: 'The answer, with its reasons', hint: 'In Markdown.', person: 'required' },
    fields: [
      ...rulings(state),
      one('confidence', 'Confidence', {
        person: 'required',
        cells: [rating('Confidence', ['high', 'medium', 'contested'])],
      }),
      several('uncertain', 'Still uncertain'),
    ],
  }),
  material: (state) => everythingFrom(state, 'draft', 'triage', 'attack'),
  instruction: (state) => [
    `${task(state)} Use at most 1,500 words in all, and list what remains uncertain.`,
    ifOneVoice(state, 'draft'),
    `${IMPARTIAL} ${HONEST} ${NOT_A_DECISION}`,
  ],
  settle: (sections, state) => (isUnanimous(state) ? [UNANIMOUS, ...sections] : sections),
});
