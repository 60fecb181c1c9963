import { escapeForPattern } from '@council/engine/view';

interface MarkedTextProps {
  children: string;
  /** Phrases of it to mark, exactly as it has them. */
  marks?: readonly string[];
}

export function MarkedText({ children, marks = [] }: MarkedTextProps) {
  if (marks.length === 0) return children;
  const longestFirst = marks.toSorted((a, b) => b.length - a.length).map(escapeForPattern);
  return children
    .split(new RegExp(`(${longestFirst.join('|')})`, 'u'))
    .map((run, index) => (index % 2 === 1 ? <mark key={index}>{run}</mark> : run));
}

/** A file's text as models see it. */
export function Verbatim(props: MarkedTextProps) {
  return (
    <pre className="font-mono text-xs leading-relaxed whitespace-pre-wrap [unicode-bidi:plaintext]">
      <MarkedText {...props} />
    </pre>
  );
}
