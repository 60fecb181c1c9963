import { stemmer } from 'stemmer';

const COMMON_WORDS = new Set(
  `about after all and any are been before being but can could did does done each for from give had
  has have how into its later many may more most much must not one only other our out over should
  some such than that the their them then there these they this those was way were what when where
  which who whose why will with would you your`.split(/\s+/),
);

/** The words of a text that carry its subject, by stem, each with the first spelling met. */
export function termsOf(text: string): Map<string, string> {
  const words =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  const telling = words.filter((word) => !COMMON_WORDS.has(word));
  const terms = new Map<string, string>();
  for (const word of telling) {
    const stem = stemmer(word);
    if (!terms.has(stem)) terms.set(stem, word);
  }
  return terms;
}
