import { countWords, formatCount } from '@council/engine/view';

export function WordCount({ text, limit }: { text: string; limit: number }) {
  const count = countWords(text);
  return (
    <span className={count > limit ? 'font-medium text-bad' : undefined}>
      {formatCount(count)} of {formatCount(limit)} words
    </span>
  );
}
