import type { ListItem } from 'mdast';
import type { Flag, Grounding } from '../record/flags';
import { seatName } from '../session/queries';
import type { SessionState } from '../session/state';
import { item, paragraph, strong } from './nodes';
import type { Marker } from './points';
import { worded } from './speech';

const MARK = ' [flagged as unsupported]';

/** Puts a mark after each flagged claim, wherever the seat's words repeat it. */
export function marking(flags: readonly Flag[]): Marker {
  const claims = new Set(flags.flatMap(({ text }) => text || []));
  return (words) => {
    const ends = [...claims].flatMap((claim) => {
      const at = words.indexOf(claim);
      return at < 0 ? [] : at + claim.length;
    });
    return [...new Set(ends)]
      .sort((a, b) => b - a)
      .reduce((text, end) => text.slice(0, end) + MARK + text.slice(end), words);
  };
}

export function flagItems(state: SessionState, flags: readonly Flag[]): ListItem[] {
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
