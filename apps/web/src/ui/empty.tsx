import type { ReactNode } from 'react';

/** Stands in for a list or a page that has nothing to show. */
export function Empty({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children: ReactNode;
}) {
  return (
    <div className="grid justify-items-center gap-4 rounded-lg border bg-surface px-6 py-12 text-center">
      <output>
        <span className="block text-base font-semibold">{title}</span>
        <span className="mt-1 block text-soft">{text}</span>
      </output>
      <div className="flex flex-wrap justify-center gap-2 empty:hidden">{children}</div>
    </div>
  );
}
