import { escapeForPattern } from './text';

const QUOTE_MARKS = `'"‘’“”`;

/** Where a text has these words, if it has. Only spacing, emphasis and the shape of quotation marks may differ. */
export function findQuote(text: string, quoted: string): RegExpExecArray | undefined {
  const bare = quoted.replace(new RegExp(`^[${QUOTE_MARKS}]|[${QUOTE_MARKS}]$`, 'g'), '');
  const characters = Array.from(
    bare.replace(/[*_`]/g, '').trim().replace(/\s+/g, ' '),
    (character) => {
      if (character === ' ') return String.raw`\s+`;
      return QUOTE_MARKS.includes(character) ? `[${QUOTE_MARKS}]` : escapeForPattern(character);
    },
  );
  if (characters.length === 0) return undefined;
  return new RegExp(characters.join('[*_`]{0,3}'), 'u').exec(text) ?? undefined;
}
