import type { SessionState } from '@council/engine/view';
import { IconArrowBackUp, IconArrowForwardUp } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useTRPC, type Outputs } from '@/api/trpc';
import { sessionHref } from '@/record/address';
import { StatusBadge } from '@/session/status-badge';
import { formatDate } from '@/ui/dates';

type Linking = Pick<SessionState, 'id' | 'supersedes' | 'successors' | 'decision'>;

/** The decision that a session reconvenes, and the sessions that have reconvened it. */
export function Lineage({ state, workspaceId }: { state: Linking; workspaceId?: string }) {
  if (!state.supersedes && state.successors.length === 0) return null;
  return workspaceId ? <NamedLines state={state} /> : <Lines state={state} />;
}

function NamedLines({ state }: { state: Linking }) {
  const { data } = useQuery(
    useTRPC().followUp.linked.queryOptions({ sessionId: state.id }, { gcTime: 0 }),
  );
  return <Lines state={state} linked={data} />;
}

interface LinesProps {
  state: Linking;
  /** Absent for a reader who may not know what the others are. */
  linked?: Outputs['followUp']['linked'];
}

function Lines({ state: { supersedes, successors, decision }, linked }: LinesProps) {
  const isSigned = (id: string) =>
    linked?.some((one) => one.id === id && ['signed', 'override'].includes(one.status));
  const lines = successors.map(({ sessionId: id, at }) => ({
    id,
    Icon: IconArrowForwardUp,
    lead: `Reconvened on ${formatDate(at)}${isSigned(id) ? ' and superseded by' : ' in'}`,
    unnamed: 'a later session',
  }));
  if (supersedes) {
    const lead = decision ? 'Supersedes' : 'Reconvenes';
    lines.unshift({ id: supersedes, Icon: IconArrowBackUp, lead, unnamed: 'an earlier decision' });
  }

  return (
    <ul aria-label="Linked sessions" className="space-y-2 rounded-lg border px-3 py-2.5">
      {lines.map(({ id, Icon, lead, unnamed }) => {
        const other = linked?.find((one) => one.id === id);
        return (
          <li key={id} className="flex items-start gap-2">
            <Icon aria-hidden className="mt-0.5 text-soft" />
            <p className="line-clamp-3 min-w-0 flex-1">
              {lead}{' '}
              {other ? (
                <Link
                  href={sessionHref(id, other.status)}
                  className="font-medium text-accent underline decoration-accent/30 underline-offset-2 hover:decoration-accent"
                >
                  <bdi>{other.question}</bdi>
                </Link>
              ) : (
                `${unnamed}${linked ? ', which has been deleted' : ''}.`
              )}
            </p>
            {other && <StatusBadge kind={other.status} label={other.label} />}
          </li>
        );
      })}
    </ul>
  );
}
