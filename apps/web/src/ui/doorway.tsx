import type { ReactNode } from 'react';
import { Logo } from './logo';

/** A page with one small thing to do, outside any workspace. */
export function Doorway({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col justify-center gap-5 px-4 pt-8 pb-24">
      <p className="flex items-center gap-2 text-base font-semibold">
        <Logo /> Council
      </p>
      <div className="rounded-lg border bg-surface p-6">
        <h1 dir="auto" className="line-clamp-5 text-lg leading-snug font-semibold tracking-tight">
          {title}
        </h1>
        {lead && <p className="mt-1.5 text-soft">{lead}</p>}
        {children && <div className="mt-5">{children}</div>}
      </div>
    </main>
  );
}
