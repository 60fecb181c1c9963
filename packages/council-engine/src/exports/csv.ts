import { stringify } from 'csv-stringify/sync';
import { clip } from '../input/text';
import { recordOf, type SessionRecord } from '../record/record';
import type { SessionState } from '../session/state';
import type { Listing } from './listing';
import { printable } from './printable';

/** Excel spills a longer cell into rows of its own, where it could start a formula. One is kept for the apostrophe. */
const CELL_CHARACTERS = 32_767 - 1;

type Cell = string | number | undefined;

/** A cell for each column, by its heading. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

export interface OfSession {
  state: SessionState;
  record: SessionRecord;
}

const textCell = (text: string) => clip(printable(text).trim(), CELL_CHARACTERS);

/** Rows get sorted and filtered, so each one leads with its session's empty chairs and names the session. */
export function csv<Row extends OfSession>(
  rowsOf: (session: OfSession) => Row[],
  own: Columns<Row>,
): Listing {
  const columns: Columns<Row & { url: string }> = {
    empty_chairs: ({ record }) => record.emptyChairsLine,
    question: ({ state }) => state.question,
    ...own,
    caveat: ({ record }) => record.caveat?.statement,
    session_id: ({ state }) => state.id,
    record_url: ({ url }) => url,
  };
  const cells = Object.values(columns);
  return {
    // Without the mark, Excel reads the file in the computer's legacy encoding.
    head: stringify([Object.keys(columns)], { bom: true, record_delimiter: 'windows' }),
    entries(state, recordUrl) {
      const url = recordUrl(state.id);
      const rows = rowsOf({ state, record: recordOf(state) });
      return stringify(
        rows.map((row) => cells.map((cell) => cell({ ...row, url }))),
        {
          record_delimiter: 'windows',
          quoted_string: true,
          escape_formulas: true,
          cast: { string: textCell },
        },
      );
    },
    foot: '',
  };
}
