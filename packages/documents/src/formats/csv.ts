import { formatCount, LIMITS } from '@council/engine/view';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { tooLong, Unreadable } from '../unreadable';
import { markdownTable } from './table';
import { read as decode } from './text';

type Row = string[];

/** A tie goes to the earlier one, as cells often hold commas and seldom tabs. */
const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_ROWS = 200;
/** Excel's way to name the delimiter. */
const SEP_LINE = /^"?sep=(.)"?.*\n/i;
const DECIMAL_COMMA = /^-?[\d.]+,\d+$/;

export function read(bytes: Uint8Array): string {
  const file = decode(bytes);
  const named = SEP_LINE.exec(file);
  // The line is left blank, so that the others keep their numbers.
  const text = file.replace(SEP_LINE, '\n');
  const delimiter = named?.[1] ?? delimiterOf(text);
  const rows = withoutMargins(rowsOf(text, { delimiter, on_record: stopPastLimit() }));
  const header = headerIndex(rows);
  const title = rows
    .slice(0, header)
    .filter(isFilled)
    .map((row) => row.filter(Boolean).join(', '));
  const table = rows.slice(header).filter(isFilled);
  return table.length === 0 ? '' : `${title.join('\n')}\n\n${markdownTable(table)}`;
}

const isFilled = (row: Row) => row.length > 0;

/** Parsing all of a large export would take long, only for it to be refused. */
function stopPastLimit(): Options['on_record'] {
  let characters = 0;
  return (row, { records }) => {
    for (const cell of row) if (cell) characters += `${cell.trim()} | `.length;
    if (characters > LIMITS.brief) throw tooLong(characters, ` by row ${formatCount(records)}`);
    return row;
  };
}

function rowsOf(text: string, options: Options): Row[] {
  try {
    return parse(text, { ...options, ltrim: true, relax_quotes: true, relax_column_count: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Unreadable(
      'file-damaged',
      `is damaged: a quote in row ${Number(error.records) + 1} is not closed. Close it, or export the file again.`,
    );
  }
}

/**
 * The one that splits the most rows, so that neither a title nor decimal commas mislead.
 * The parser's `delimiter_auto` counts characters, and throws on any beyond ASCII.
 */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const sample = rowsOf(text, { delimiter, to: SAMPLE_ROWS, skip_records_with_error: true });
    const rows = sample.filter((row) => row.join('').trim());
    const split = rows.filter((row) => row.length > 1);
    // A single column, in which some cells happen to hold the character.
    const isStray =
      split.length * 2 <= rows.length - rows.findIndex((row) => row.length > 1) ||
      split.every((row) => DECIMAL_COMMA.test(row.join(delimiter)));
    return isStray ? 0 : split.length;
  });
  // Any other delimiter cuts through the quotes around a cell that holds it.
  const clean = DELIMITERS.map((one, at) =>
    scores[at] && keepsQuotes(text, one) ? scores[at] : 0,
  );
  const best = clean.some(Boolean) ? clean : scores;
  return DELIMITERS[best.indexOf(Math.max(...best))] ?? ',';
}

function keepsQuotes(text: string, delimiter: string): boolean {
  try {
    parse(text, { delimiter, to: SAMPLE_ROWS, ltrim: true, relax_column_count: true });
    return true;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return false;
  }
}

/** Trims each cell, and drops the empty columns on the left and the empty cells on the right. */
function withoutMargins(data: Row[]): Row[] {
  const rows = data.map((row) => row.map((cell) => cell.trim()));
  const left = rows.reduce((least, row) => {
    const first = row.findIndex(Boolean);
    return first < 0 ? least : Math.min(least, first);
  }, Infinity);
  return rows.map((row) => row.slice(left, row.findLastIndex(Boolean) + 1));
}

/** Passes over title rows: those much narrower than the table, or narrower and set apart from it. */
function headerIndex(rows: Row[]): number {
  const widths = rows.map((row) => row.length).filter((width) => width > 1);
  const usual = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 1;
  return rows.findIndex((row, index) => {
    if (row.length >= usual) return true;
    // Gaps between cells place them over columns, as in the upper row of a two-row header.
    const spansColumns = row.includes('', row.findIndex(Boolean));
    return (row.length > usual / 2 || spansColumns) && rows[index + 1]?.length !== 0;
  });
}
