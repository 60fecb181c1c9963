import type { BlockContent, ListItem } from 'mdast';
import { findPoint, seatName, seatsOnRecord } from '../session/queries';
import type { Point, Section } from '../session/sections';
import type { SessionState } from '../session/state';
import { bullets, capitalised, item, strong, table, type Inline } from './nodes';
import { worded } from './speech';

/** With this many notes on each seat, points read better side by side. */
const TABLE_NOTES = 4;

/** Changes a text before it is shown, as a flag does. */
export type Marker = (words: string) => string;
const unmarked: Marker = (words) => words;

/** One point, with no seat or other point that it is about, such as a verdict or a confidence. */
export function ratingOf({ points }: Section): string | undefined {
  const [only] = points;
  return points.length === 1 && !only?.seatId && !only?.on ? only?.rating : undefined;
}

/** "**Beta, fatal:** ", or nothing when there is nothing to say. */
function label(...parts: (string | undefined)[]): Inline[] {
  const said = parts.filter(Boolean).join(', ');
  return said ? [strong(`${said}:`), ' '] : [];
}

export function notesOf({ notes = [] }: Point, mark = unmarked): ListItem[] {
  // The map shows a gist in place of its challenge, so beside it the gist adds nothing.
  return notes
    .filter(({ name }) => name !== 'gist')
    .map((note) => item(worded([`${note.label}: `], mark(note.text))));
}

function pointItem(state: SessionState, point: Point, mark: Marker, below: ListItem[] = []) {
  const { seatId, rating, text } = point;
  const name = seatId && seatName(state, seatId);
  const tag = [name, name ? rating : rating && capitalised(rating)].filter(Boolean).join(', ');
  const lead = text ? worded(label(tag), mark(text)) : worded([strong(tag || '—')], '');
  return item(lead, [...below, ...notesOf(point, mark)]);
}

/** A section of a turn: its own points, each with what it is aimed at. */
export function pointsOfTurn(
  state: SessionState,
  { points }: Section,
  mark = unmarked,
): BlockContent[] {
  const ordered = inSeatOrder(state, points);
  if (ordered.every(({ seatId, notes = [] }) => seatId && notes.length >= TABLE_NOTES))
    return sideBySide(state, ordered);

  const items = ordered.map((point) => {
    const aim = findPoint(state, point.on);
    const rated = aim?.point.rating ? ` (${aim.point.rating})` : '';
    const below = aim && worded([`Aimed at ${seatName(state, aim.by)}${rated}: `], aim.point.text);
    return pointItem(state, point, mark, below ? [item(below)] : []);
  });
  return [bullets(items)];
}

function sideBySide(state: SessionState, points: readonly Point[]): BlockContent[] {
  const rows = (points[0]?.notes ?? []).map(({ label: name }, at) => [
    name,
    ...points.map(({ notes }) => notes?.[at]?.text ?? ''),
  ]);
  return [
    table([['', ...points.map(({ seatId = '' }) => seatName(state, seatId))], ...rows]),
    bullets(points.map((point) => pointItem(state, { ...point, notes: [] }, unmarked))),
  ];
}

/** A section of a conclusion. A ruling or a call stands under the point that it settles. */
export function pointsOfConclusion(state: SessionState, { points }: Section): BlockContent[] {
  const items = inSeatOrder(state, points).map((point) => {
    const raised = findPoint(state, point.on);
    if (!raised) return pointItem(state, point, unmarked);

    const ruling = pointItem(state, { ...point, rating: point.rating ?? 'call' }, unmarked);
    return item(worded(label(seatName(state, raised.by), raised.point.rating), raised.point.text), [
      ...notesOf(raised.point),
      ruling,
    ]);
  });
  return [bullets(items)];
}

/** Models are given the seats shuffled, and answer in that order. */
function inSeatOrder(state: SessionState, points: readonly Point[]): Point[] {
  const seatIds = seatsOnRecord(state).map(({ id }) => id);
  const isRuling = points.every(({ on }) => findPoint(state, on));
  const place = ({ seatId, on }: Point) =>
    seatIds.indexOf(seatId ?? (isRuling ? findPoint(state, on)?.by : undefined) ?? '');
  return points.toSorted((a, b) => place(a) - place(b));
}
