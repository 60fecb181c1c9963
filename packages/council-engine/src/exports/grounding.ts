import type { ListItem } from 'mdast';
import { flagsOn, groundingOnRecord, type Flag, type Grounding } from '../record/flags';
import { seatName } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { item, paragraph, strong } from './nodes';
import type { Marker } from './points';
import { worded } from './speech';

/** Not in square brackets, which the seat's next words could turn into a link. */
const MARK = ' (flagged as unsupported)';

/** Puts a mark after each flagged claim, wherever the words repeat it. */
export function marking(flags: readonly Flag[]): Marker {
  const claims = [...new Set(flags.flatMap(({ text }) => text || []))];
  return (words) => {
    const ends = [...new Set(claims.flatMap((claim) => endsOf(claim, words)))];
    const cuts = [0, ...ends.sort((a, b) => a - b)];
    return cuts.map((from, at) => words.slice(from, cuts[at + 1])).join(MARK);
  };
}

function endsOf(claim: string, words: string): number[] {
  const ends = [];
  for (let at = words.indexOf(claim); at >= 0; at = words.indexOf(claim, at + claim.length))
    ends.push(at + claim.length);
  return ends;
}

/** The flags that still stand against a seat. */
export const markingSeat = (state: SessionState, seatId: string): Marker =>
  marking(standingAgainst(state, seatId));

/** A standing flag also marks a later turn in which its seat says the same again. */
export const markingTurn = (state: SessionState, { id, seatId }: Pick<Turn, 'id' | 'seatId'>) =>
  marking([...flagsOn(state, id), ...standingAgainst(state, seatId)]);

const standingAgainst = (state: SessionState, seatId: string): Flag[] =>
  groundingOnRecord(state)?.flags.filter((flag) => flag.seatId === seatId) ?? [];

function flagItems(state: SessionState, flags: readonly Flag[]): ListItem[] {
  return flags.map(({ seatId = '', text }) => item(worded([`${seatName(state, seatId)}: `], text)));
}

/** It never says "verified": a check can only fail to find something. */
export function unsupportedClaims(state: SessionState, { checked, flags }: Grounding): ListItem {
  const none = checked ? 'none flagged' : 'not checked';
  const some = checked
    ? `${flags.length} flagged as going beyond the context`
    : 'not checked; flagged earlier';
  const line = paragraph(strong('Unsupported claims:'), ` ${flags.length > 0 ? some : none}`);
  return item([line], flagItems(state, flags));
}
