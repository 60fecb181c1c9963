import { useQuery } from '@tanstack/react-query';
import { useTRPC, type Outputs } from '@/api/trpc';

export type Me = NonNullable<Outputs['accounts']['me']['person']>;

export function useMe() {
  return useQuery(useTRPC().accounts.me.queryOptions());
}
