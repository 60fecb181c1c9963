import type { BlockContent } from 'mdast';
import type { Source } from '../models/model';
import { seatName, sourcesOf } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { bullets, item, link, paragraph, type Inline } from './nodes';

/** What a revealed turn's web search returned. */
export function sourcesIn(state: SessionState, turn: Turn): BlockContent[] {
  const sources = turn.status === 'answered' && !turn.sealed ? sourcesOf(turn) : [];
  if (sources.length === 0) return [];
  return [
    paragraph(
      `${seatName(state, turn.seatId)} searched the web. Its provider cited these pages, which Council has not read:`,
    ),
    bullets(sources.map((source) => item([paragraph(...cited(source))]))),
  ];
}

/** A page chooses its own title, so its host stands beside it. */
function cited({ url, title }: Source): Inline[] {
  const name = title.replace(/\s+/g, ' ').trim();
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) return [`${name} (${url})`.trim()];
  const { href, host } = new URL(url);
  return name ? [link(name, href), ` (${host})`] : [link(host, href)];
}
