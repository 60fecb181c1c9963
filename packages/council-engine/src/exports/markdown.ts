import type { BlockContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown as serialise } from 'mdast-util-to-markdown';
import { recordOf, type SessionRecord } from '../record/record';
import type { SessionState } from '../session/state';
import type { Detail } from '../session/terms';
import { ballots, brief, positionsByRound, transcript } from './history';
import { context, phases } from './phases';
import type { RecordUrl } from './references';
import { RESULT } from './result';
import { evidence } from './rules';

const PHASES = [...RESULT, evidence, context, phases, positionsByRound, ballots];
const SECTIONS = { result: RESULT, phases: PHASES, all: [...PHASES, brief, transcript] };

type Section = (
  state: SessionState,
  record: SessionRecord,
  recordUrl?: RecordUrl,
) => BlockContent[];

/** The record as GitHub-flavoured Markdown. It holds only what the whole room may see. */
export const toMarkdown = (state: SessionState, detail: Detail, recordUrl?: RecordUrl): string =>
  writeMarkdown(SECTIONS[detail], state, recordUrl);

export function writeMarkdown(
  sections: readonly Section[],
  state: SessionState,
  recordUrl?: RecordUrl,
): string {
  const record = recordOf(state);
  const children = sections.flatMap((section) => section(state, record, recordUrl));
  return serialise({ type: 'root', children }, { bullet: '-', extensions: [gfmToMarkdown()] });
}
