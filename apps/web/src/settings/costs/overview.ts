import { useQueryClient } from '@tanstack/react-query';
import { useTRPC, type Outputs } from '@/api/trpc';

export type Overview = Outputs['costs']['overview'];
export type ModelCosts = Overview['models'][number];

export function useRefreshOverview() {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries(trpc.costs.overview.queryFilter());
}

/** From millionths of a dollar, with nothing rounded away: a price may be a fraction of a cent. */
export const exactDollars = (micros: number): string =>
  (micros / 1e6).toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 6 });
