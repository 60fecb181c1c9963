import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown as serialise } from 'mdast-util-to-markdown';
import { recordOf } from '../record/record';
import type { SessionState } from '../session/state';
import type { Detail } from '../session/terms';
import { ballots, brief, positionsByRound, transcript } from './history';
import { context, phases } from './phases';
import { RESULT } from './result';
import { evidence } from './rules';

const PHASES = [...RESULT, evidence, context, phases, positionsByRound, ballots];
const SECTIONS = { result: RESULT, phases: PHASES, all: [...PHASES, brief, transcript] };

/** The record as GitHub-flavoured Markdown. It holds only what the whole room may see. */
export function toMarkdown(state: SessionState, detail: Detail): string {
  const record = recordOf(state);
  const children = SECTIONS[detail].flatMap((section) => section(state, record));
  return serialise({ type: 'root', children }, { bullet: '-', extensions: [gfmToMarkdown()] });
}
