import { z } from 'zod';
import { Section, type Point } from '../session/sections';

type Json = z.core.util.JSONType;
type Change = (text: string) => string;

/**
 * What code counts or looks up, by key: a redaction moves no position, ballot, score or stance. Every
 * other string is prose, so a part that is added later is reached without being listed.
 */
const FIGURES = new Set(
  `position confidence choice seat derived
  id field value type choices expression operator threshold stance`.split(/\s+/),
);

/** A part's value, or anything inside it, with its prose changed. */
export function mapProse(key: string, value: Json, change: Change): Json {
  if (FIGURES.has(key)) return value;
  if (key === 'sections') return z.json().parse(inSections(value, change));
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapProse('', item, change));
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, mapProse(name, item, change)]),
  );
}

/** Titles and labels are the protocol's words. Scores and dependencies are figures kept as text. */
function inSections(value: Json, change: Change): Section[] {
  const inPoint = ({ text, notes, ...point }: Point, isScored: boolean): Point => ({
    ...point,
    ...(text !== undefined && { text: change(text) }),
    ...(notes && {
      notes: notes.map((note) =>
        isScored || note.name === 'dependsOn' ? note : { ...note, text: change(note.text) },
      ),
    }),
  });
  return Section.array()
    .parse(value)
    .map(({ points, ...section }) => ({
      ...section,
      points: points.map((point) => inPoint(point, section.name === 'scores')),
    }));
}
