'use client';

import { IconLoader2 } from '@tabler/icons-react';
import { usePathname, useRouter } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { faultOf } from '@/api/faults';
import { Button, ButtonLink } from './button';
import { Doorway } from './doorway';
import { FaultNotice } from './fault-notice';

interface Query<Data> {
  data: Data | undefined;
  error: unknown;
  refetch: () => unknown;
}

interface LoadedProps<Data> {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}

export function Loading({ children = 'Loading' }: { children?: string }) {
  return (
    <output className="flex items-center justify-center gap-2 py-16 text-soft">
      <IconLoader2 className="motion-safe:animate-spin" aria-hidden /> {children}
    </output>
  );
}

export function LoadingPage({ children }: { children?: string }) {
  return (
    <main>
      <Loading>{children}</Loading>
    </main>
  );
}

/** A query's data, or that it is loading, or why it failed. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <div className="space-y-3">
      <FaultNotice error={query.error} />
      <Button onClick={() => query.refetch()}>Try again</Button>
    </div>
  );
}

/** The same for a query that a whole page stands on. */
export function LoadedPage<Data>({ query, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <LoadingPage />;
  const { id, message } = faultOf(query.error);
  return id === 'signed-out' ? <ToSignIn /> : <DeadEnd message={message} />;
}

export function DeadEnd({ message }: { message: string }) {
  return (
    <Doorway title="This page cannot be opened" lead={message}>
      <ButtonLink href="/">Go to the start</ButtonLink>
    </Doorway>
  );
}

export function Redirect({ to }: { to: string }) {
  const router = useRouter();
  useEffect(() => router.replace(to), [router, to]);
  return <LoadingPage />;
}

export function ToSignIn() {
  const path = usePathname();
  const [next] = useState(() => path + location.search + location.hash);
  return <Redirect to={`/sign-in?next=${encodeURIComponent(next)}`} />;
}
