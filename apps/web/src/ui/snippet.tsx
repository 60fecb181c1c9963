import { CopyButton } from './copy-field';

/** A few lines to copy into a terminal or a file. */
export function Snippet({ caption, text }: { caption: string; text: string }) {
  return (
    <figure className="overflow-hidden rounded-md border">
      <figcaption className="flex items-center justify-between gap-2 border-b py-1.5 pr-1.5 pl-3 text-xs">
        <span className="text-soft">{caption}</span>
        <CopyButton small value={text} />
      </figcaption>
      <pre className="bg-wash p-3 text-xs/5 break-all whitespace-pre-wrap">{text}</pre>
    </figure>
  );
}
