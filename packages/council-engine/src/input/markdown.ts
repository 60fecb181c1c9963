const DEEP_NESTING = /^(?:[ \t>]|[-+*][ \t]|\d+[.)][ \t]){64}/m;
const MAX_INLINE_MARKS = 1_000;

/** Parsing Markdown takes time by the square of these: one turn of nothing but "- - -" takes minutes. */
export function isTooTangled(source: string): boolean {
  return DEEP_NESTING.test(source) || (source.match(/[*_~[\]]/g)?.length ?? 0) > MAX_INLINE_MARKS;
}

/** A name or a label, written so that Markdown shows it as it was typed. */
export const asPlainMarkdown = (line: string): string =>
  line.replace(/[\\`*_~[\]<>&#]|^[-+]|(?<=^\d+)[.)]/g, '\\$&');
