const LETTERS = 'eeeettaaooiinnsshhrrdlcumwfgypbvk';
const VOCABULARY = 2_000;

let seed = 1;
/** Seeded, so that every run says the same. */
const random = () => (seed = (seed * 48_271) % 0x7f_ff_ff_ff) / 0x7f_ff_ff_ff;

const letter = () => LETTERS.charAt(random() * LETTERS.length);
const WORDS = Array.from({ length: VOCABULARY }, () =>
  Array.from({ length: 2 + random() * 7 }, letter).join(''),
);

/** New text of this many bytes. As in real speech, a few words are common and most are rare. */
export function prose(bytes: number): string {
  let text = '';
  while (text.length < bytes) text += `${WORDS[Math.floor(VOCABULARY ** random())]} `;
  return `${text.slice(0, bytes - 1).trim()}.`.padEnd(bytes, '.');
}
