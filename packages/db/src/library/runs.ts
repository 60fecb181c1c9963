import { clip } from '@council/engine';

/** A stretch of plain text, which either matched the search or did not. */
export interface Run {
  text: string;
  hit: boolean;
}

/** Postgres puts this on both sides of a match. */
export const HIT = '|';

const EXCERPT = { characters: 240, lead: 70 };

/** Cuts a text wherever its `searchable` twin was marked. */
export function runsOf(text: string, marked: string): Run[] {
  let end = 0;
  return marked
    .split(HIT)
    .map(({ length }, index) => ({ text: text.slice(end, (end += length)), hit: index % 2 === 1 }))
    .filter((run) => run.text !== '');
}

/** A few lines of a passage, from shortly before the place where most of the search's words meet. */
export function excerptOf(runs: readonly Run[]): Run[] {
  const variety = (start: number) => {
    const hits = within(runs, start, EXCERPT.characters - EXCERPT.lead).filter(({ hit }) => hit);
    return new Set(hits.map(({ text }) => text.toLowerCase())).size;
  };
  const starts = runs.flatMap(({ hit }, start) => (hit ? { start, variety: variety(start) } : []));
  const start = starts.toSorted((a, b) => b.variety - a.variety)[0]?.start ?? 0;

  const before = runs.slice(0, start);
  const words = before.map(({ text }) => text).join('');
  if (words.length <= EXCERPT.lead) return within(runs, 0, EXCERPT.characters);
  const lead = `…${words.slice(-EXCERPT.lead).replace(/^\S*\s?/, '')}`;
  return [{ text: lead, hit: false }, ...within(runs, start, EXCERPT.characters - lead.length)];
}

function within(runs: readonly Run[], start: number, characters: number): Run[] {
  const kept: Run[] = [];
  let room = characters;
  for (const run of runs.slice(start, start + characters)) {
    if (!run.hit && run.text.length > room) {
      const text = clip(run.text, Math.max(room, 1)).replace(/\s\S*…$/, '…');
      return [...kept, { text, hit: false }];
    }
    kept.push(run);
    room -= run.text.length;
  }
  return kept;
}
