import type { BlockContent, ListItem } from 'mdast';
import { plural } from '../input/text';
import { mapOf, type Count, type Figures, type Round, type SeatCard } from '../record/map';
import { seatName } from '../session/queries';
import type { SessionState } from '../session/state';
import { conclusionName } from './conclusion';
import { markingSeat } from './grounding';
import { bullets, item, paragraph, section, strong, subsection, table } from './nodes';
import type { Marker } from './points';
import { offlineSeats } from './speakers';
import { worded } from './speech';

/** The question, the answer and the dissent register stand just above, so they are not given again. */
export function deliberationMap(state: SessionState): BlockContent[] {
  const map = mapOf(state);
  // Offline seats alone leave nothing to map.
  if (!map || offlineSeats(state).length === map.cards.length) return [];
  const { verdict, confidence, cards, challenges, figures, rounds } = map;
  const strip = [...rounds.map(describeRound), conclusionName(state)].join(' → ');
  const sure = confidence ? `, with ${confidence} confidence` : '';
  const rows = challenges.map(({ from, to, gist }) => [
    seatName(state, from),
    seatName(state, to),
    gist,
  ]);
  return section('Deliberation map', [
    ...(verdict && state.conclusion?.source !== 'offline'
      ? [paragraph(strong('Verdict:'), ` ${verdict}${sure}`)]
      : []),
    ...(rounds.length > 0 ? [paragraph(strong('Rounds:'), ` ${strip}`)] : []),
    ...subsection('Seats', [
      bullets(cards.map((card) => cardItem(card, markingSeat(state, card.seatId)))),
    ]),
    ...subsection(
      'Who challenged whom',
      rows.length > 0 ? [table([['From', 'To', 'Gist'], ...rows])] : [],
    ),
    ...subsection('In figures', figures && rows.length > 0 ? [figuresTable(figures)] : []),
  ]);
}

function describeRound({ stage, asked, answered, flags }: Round): string {
  if (stage.role === 'seat') return `${stage.title} (${answered} of ${asked})`;
  if (flags !== undefined)
    return `${stage.title} (${flags > 0 ? plural(flags, 'flag') : 'none flagged'})`;
  if (answered > 0) return stage.title;
  return `${stage.title} (${stage.role === 'checker' ? 'not checked' : 'no answer'})`;
}

function cardItem(card: SeatCard, mark: Marker): ListItem {
  const { name, empty, position, changedFrom, confidence, conceded, holds } = card;
  const stance = [
    empty && `empty chair (${empty})`,
    position ? `“${position}”` : !empty && 'no position',
    confidence && `${confidence} confidence`,
    changedFrom && `changed from “${changedFrom}”`,
  ];
  const listed = (label: string, points: string[]) =>
    points.map((words) => item(worded([`${label}: `], mark(words))));
  return item(
    [paragraph(strong(`${name}:`), ` ${stance.filter(Boolean).join(', ')}`)],
    [...listed('Conceded', conceded), ...listed('Still rejects', holds)],
  );
}

function figuresTable({ split, challenges, retractions, dissents }: Figures): BlockContent {
  const row = (name: string, { people, ai }: Count) => [name, String(people), String(ai)];
  return table([
    ['Count', 'People', 'AI'],
    ...split.map((one) => row(`Backing “${one.label}”`, one)),
    row('Challenges', challenges),
    row('Retractions', retractions),
    row('Open dissents', dissents),
  ]);
}
