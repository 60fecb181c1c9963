import { AWAY_SECONDS, type Office } from '@council/engine/view';
import { useQuery } from '@tanstack/react-query';
import { useTRPC } from '@/api/trpc';
import { useNow } from '../use-now';
import { useRoom, type Room } from '../use-room';

/** They may have come and gone unseen, as while this browser slept. */
const RECHECK_MS = 30_000;

/** Until the first word of who is here, nobody is. */
export const isAway = ({ present }: Room, personId: string | undefined): boolean =>
  personId !== undefined && present.length > 0 && !present.some(({ id }) => id === personId);

/** The seconds until an absent holder can be replaced, once known. Mount it only while they are away. */
export function useGraceLeft(office: Office): number | undefined {
  const sessionId = useRoom().state.id;
  const { data } = useQuery(
    useTRPC().sessions.absences.queryOptions(
      { sessionId },
      { gcTime: 0, refetchInterval: RECHECK_MS },
    ),
  );
  const now = useNow();
  const since = data?.[office];
  return since ? Math.max(0, Math.ceil(AWAY_SECONDS - (now - since) / 1000)) : undefined;
}
