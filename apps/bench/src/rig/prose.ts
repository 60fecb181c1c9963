const LETTERS = 'eeeettaaooiinnsshhrrdlcumwfgypbvk';
const VOCABULARY = 2_000;

let seed = 1;
/** Seeded, so that every run says the same. */
const random = () => (seed = (seed * 48_271) % 0x7f_ff_ff_ff) / 0x7f_ff_ff_ff;

const letter = () => LETTERS.charAt(random() * LETTERS.length);
const WORDS = Array.from({ length: VOCABULARY }, () =>
  Array.from({ length: 2 + random() * 7 }, letter).join(''),
);

/** As in real speech, a few words are common and most are rare. */
const words = (count: number) =>
  Array.from({ length: count }, () => WORDS[Math.floor(VOCABULARY ** random())]).join(' ');

/** New Markdown of this many bytes. */
export function prose(bytes: number): string {
  let text = '';
  while (text.length < bytes) text += `${words(20)}. **${words(3)}**, ${words(25)}. `;
  return text.slice(0, bytes).trimEnd().padEnd(bytes, '.');
}
