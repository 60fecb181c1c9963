import { asPlainMarkdown } from '../input/markdown';
import { clip } from '../input/text';
import { findPoint, seatName } from '../session/queries';
import type { Point } from '../session/sections';
import { type Sectioned } from '../session/sections';
import { MISSING, type SessionState } from '../session/state';

const ABOUT_CHARACTERS = 200;

type Naming = (seatId: string) => string;

const byName =
  (state: SessionState): Naming =>
  (seatId) =>
    asPlainMarkdown(seatName(state, seatId));

/** A point on one line of Markdown: "Beta: (major) The figure is old. Correction: Use this year’s." */
export function describePoint(state: SessionState, point: Point, nameOf = byName(state)): string {
  const { seatId, rating, text, notes = [] } = point;
  return [
    seatId && `${nameOf(seatId)}${rating || text || notes.length > 0 ? ':' : ''}`,
    rating && (text ? `(${rating})` : rating),
    text,
    ...notes.map(({ label, text: noted }) => `— ${label}: ${noted}`),
  ]
    .filter(Boolean)
    .join(' ')
    .replace(/\s+/g, ' ');
}

/** Speech and sections as one piece of Markdown. */
export function fullText(
  state: SessionState,
  { speech = MISSING, sections = [] }: Sectioned & { speech?: string },
  nameOf?: Naming,
): string {
  const line = (point: Point) => {
    const about = findPoint(state, point.on)?.point.text;
    const quoted = about ? `On “${clip(about.replace(/\s+/g, ' '), ABOUT_CHARACTERS)}”: ` : '';
    return `- ${quoted}${describePoint(state, point, nameOf)}`;
  };
  const lists = sections.map(({ title, points }) => `${title}:\n\n${points.map(line).join('\n')}`);
  return [speech, ...lists].filter(Boolean).join('\n\n');
}
