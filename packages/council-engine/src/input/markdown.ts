const MOST = { inlineMarks: 1_000, blockMarks: 1_000, lines: 3_000, tableCharacters: 1_000_000 };

const DEEP_NESTING = /^(?:[ \t>]|[-+*][ \t]|\d+[.)][ \t]){64}/m;
const LINE_STARTS = /^(?:[ \t>]|(?:[-+*]|\d+[.)])(?:[ \t]|$))+/gm;

const count = (text: string, marks: RegExp) => text.match(marks)?.length ?? 0;

/** Were it a table, every row would be filled out to the widest. */
function isVast(block: string): boolean {
  const rows = block.split('\n');
  const widest = Math.max(...rows.map((row) => row.length));
  return /-[ \t]*\||\|[ \t:]*-|:-|-:/.test(block) && rows.length * widest > MOST.tableCharacters;
}

/** Parsing Markdown takes time by the square of these: one turn of nothing but "- - -" takes minutes. */
export function isTooTangled(source: string): boolean {
  return (
    DEEP_NESTING.test(source) ||
    count(source, /[*_~[\]]/g) > MOST.inlineMarks ||
    count(source, /\n/g) > MOST.lines ||
    count(source.match(LINE_STARTS)?.join('') ?? '', /[-+*>.)]/g) > MOST.blockMarks ||
    source.split('\n\n').some(isVast)
  );
}

/** A name or a label, written so that Markdown shows it as it was typed. */
export const asPlainMarkdown = (line: string): string =>
  line.replace(/[\\`*_~[\]<>&#]|^[-+]|[.)](?<=^\d+.)/g, '\\$&');
