import { isTooTangled } from '@council/engine/view';
import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { markPhrases } from './mark-phrases';
import { partBlocks } from './part-blocks';

const pluginsFor = (marks?: readonly string[]) =>
  marks ? [remarkGfm, () => markPhrases(marks)] : [remarkGfm];

function Heading({ children }: { children?: ReactNode }) {
  return (
    <p dir="auto" className="font-semibold">
      {children}
    </p>
  );
}

// react-markdown shows raw HTML as text and empties unsafe links by itself.
const COMPONENTS: Components = {
  img: ({ alt }) => <span className="text-soft">[image{alt && `: ${alt}`}]</span>,
  a: ({ href, children }) =>
    href ? (
      <a href={href} target="_blank" rel="noreferrer nofollow">
        {children}
      </a>
    ) : (
      children
    ),
  p: ({ children }) => <p dir="auto">{children}</p>,
  h1: Heading,
  h2: Heading,
  h3: Heading,
  h4: Heading,
  h5: Heading,
  h6: Heading,
};

interface MarkdownRunProps {
  children: string;
  /** Phrases of it to mark. */
  marks?: readonly string[];
}

interface MarkdownProps extends MarkdownRunProps {
  /** For a document, whose line ends are only wrapping. In speech, a line break is meant. */
  reflow?: boolean;
  className?: string;
}

/** Text from a person or a model. It can neither run anything nor make the browser fetch anything. */
export const Markdown = memo(function Markdown({
  children,
  marks,
  reflow,
  className,
}: MarkdownProps) {
  if (isTooTangled(children)) {
    return (
      <p dir="auto" className={clsx('prose whitespace-pre-wrap', className)}>
        {children}
      </p>
    );
  }
  return (
    <div className={clsx('prose', !reflow && '[&_p]:whitespace-pre-line', className)}>
      <ReactMarkdown remarkPlugins={pluginsFor(marks)} components={COMPONENTS}>
        {children}
      </ReactMarkdown>
    </div>
  );
});

/** The same text as one run of words, for a preview. */
export const MarkdownRun = memo(function MarkdownRun({ children, marks }: MarkdownRunProps) {
  if (isTooTangled(children)) return children;
  return (
    <ReactMarkdown
      remarkPlugins={[...pluginsFor(marks), partBlocks]}
      allowedElements={['em', 'strong', 'mark']}
      unwrapDisallowed
    >
      {children}
    </ReactMarkdown>
  );
});
