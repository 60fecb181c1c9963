import { passagesOfTurns, pointPassage, type Passage } from '../../models/material';
import { aliasOf, answersIn, pointsMade, seatNames, type Made } from '../../session/queries';
import { ratingIn } from '../../session/sections';
import type { SessionState } from '../../session/state';
import type { Turn } from '../../session/turn';
import { note, one, oneOfPoints, rating, several, words } from '../../sheets/build';
import { stageForm } from '../../sheets/typed-form';
import { criticalNotes, leaderOf, triageOf } from './triage';

const MAX_ISSUES = 6;

const isPartial = (state: SessionState) => ratingIn(triageOf(state), 'consensus') === 'partial';

/** Under partial consensus: what is off limits, and what is not. */
function groundOf(state: SessionState): Passage[] {
  const triage = answersIn(state, 'triage');
  const marked = (made: Made[], status: string) =>
    made.map((one) => pointPassage(state, one, { status }));
  const contested = ['contested', 'contradictions', 'fatal'].flatMap((name) =>
    pointsMade(triage, name),
  );
  return [
    ...marked(pointsMade(triage, 'agreed'), 'settled'),
    ...marked([...contested, ...criticalNotes(answersIn(state, 'draft'))], 'contested'),
  ];
}

const leading = (state: SessionState): Turn[] => [leaderOf(state) ?? []].flat();

function task(state: SessionState): string {
  const leader = seatNames(
    state,
    leading(state).map(({ seatId }) => seatId),
  );
  const ground = isPartial(state) ? ' on the contested points' : '';
  return `${leader}’s draft leads. Attack it${ground}, hardest where its author is least sure.`;
}

export const attackForm = stageForm({
  name: 'attack',
  maxOutputTokens: 8_000,
  sheet: (state) => ({
    task: task(state),
    reading: [...leading(state), ...(isPartial(state) ? answersIn(state, 'triage') : [])],
    speech: { label: 'Your attack', hint: 'In Markdown.', person: 'optional' },
    stance: 'position',
    fields: [
      several('issues', 'Issues', {
        max: MAX_ISSUES,
        cells: [
          oneOfPoints(
            'Claim attacked',
            pointsMade(leading(state), 'claims'),
            'If it is about one of them.',
          ),
          words('Issue'),
          rating('Severity', ['fatal', 'major', 'minor']),
          note('correction', 'Correction', { person: 'optional' }),
        ],
      }),
      one('call', 'Judgement of the draft', {
        person: 'required',
        cells: [rating('It should', ['stand', 'modify', 'reject'])],
      }),
    ],
  }),
  material(state, { seatId }) {
    const own = answersIn(state, 'draft').filter((draft) => draft.seatId === seatId);
    return [
      ...passagesOfTurns(state, [...leading(state), ...own]),
      ...(isPartial(state) ? groundOf(state) : []),
    ];
  },
  instruction: (state, { seatId }) => [
    `You are ${aliasOf(state, seatId)}. The draft by ${aliasOf(state, leaderOf(state)?.seatId ?? '')} leads. Try to break it, in at most 600 words in all.`,
    isPartial(state)
      ? 'Leave alone the points marked as settled. Attack only what is contested, or held with less than high confidence.'
      : 'Nothing is settled: attack all of it, from its premises to its advice.',
    'Press hardest on the claims that it holds with low confidence. An issue is fatal if the answer fails, major if it must change, and minor otherwise; give the correction for each. Invent none: if the draft holds, say that it should stand.',
  ],
});
