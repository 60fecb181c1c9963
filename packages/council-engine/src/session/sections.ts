import { z } from 'zod';

/** One item of a typed answer: a claim, a tension, an attack, a ruling. */
export const Point = z.object({
  text: z.string().optional(),
  /** A word from a closed list, such as a confidence or a severity. */
  rating: z.string().optional(),
  /** The seat that it is about. */
  seatId: z.string().optional(),
  /** The id of the point or the turn that it is about. */
  on: z.string().optional(),
  notes: z.array(z.object({ name: z.string(), label: z.string(), text: z.string() })).optional(),
});
export type Point = z.infer<typeof Point>;

/** It carries its own title, so that an answer can be shown without the protocol that asked for it. */
export const Section = z.object({
  name: z.string(),
  title: z.string(),
  points: z.array(Point),
  /** Set where the points are dissent: the stance that the record gives, as in "still rejects". */
  dissent: z.string().optional(),
});
export type Section = z.infer<typeof Section>;

export interface Sectioned {
  sections?: readonly Section[];
}

export function pointsIn(answer: Sectioned | undefined, name: string): Point[] {
  return answer?.sections?.find((section) => section.name === name)?.points ?? [];
}

export const ratingIn = (answer: Sectioned | undefined, name: string): string | undefined =>
  pointsIn(answer, name)[0]?.rating;

export const noteOf = ({ notes }: Point, name: string): string | undefined =>
  notes?.find((note) => note.name === name)?.text;

export const pointId = (turnId: string, section: string, index: number): string =>
  `${turnId}/${section}/${index + 1}`;

/** Every piece of prose in an answer. */
export function textsOf({ speech, sections = [] }: Sectioned & { speech?: string }): string[] {
  const points = sections.flatMap((section) => section.points);
  const texts = points.flatMap(({ text, notes = [] }) => [text, ...notes.map((note) => note.text)]);
  return [speech, ...texts].flatMap((one) => one || []);
}

export function mapTexts(
  sections: readonly Section[],
  change: (text: string) => string,
): Section[] {
  const changed = ({ text, notes, ...point }: Point): Point => ({
    ...point,
    ...(text && { text: change(text) }),
    ...(notes && { notes: notes.map((note) => ({ ...note, text: change(note.text) })) }),
  });
  return sections.map((section) => ({ ...section, points: section.points.map(changed) }));
}
