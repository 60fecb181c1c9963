import { createContext, use } from 'react';
import type { Outputs } from '@/api/trpc';

/** Who is reading a record. With nobody, it offers no control and links to nothing else. */
export const Reader = createContext<Outputs['sessions']['access'] | undefined>(undefined);

/** The reader, if they are an admin or a member, whose job it is to follow a decision up. */
export function useMember() {
  const { person, can, workspaceId } = use(Reader) ?? {};
  return person && workspaceId && can?.act ? { person, workspaceId } : undefined;
}
export type Member = NonNullable<ReturnType<typeof useMember>>;
