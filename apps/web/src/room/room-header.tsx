import {
  degradedUntil,
  describeCost,
  describeRound,
  PHASE_NAMES,
  personName,
  PROVIDER_NAMES,
  RULES,
  spendOf,
} from '@council/engine/view';
import { IconFileText, IconLink, IconLoader2 } from '@tabler/icons-react';
import { useState } from 'react';
import { HomeLink } from '@/session/home-link';
import { OfflineBadge } from '@/session/offline-badge';
import { Badge } from '@/ui/badge';
import { Button, ButtonLink } from '@/ui/button';
import { LinkToShare } from '@/ui/link-to-share';
import { Dialog } from '@/ui/dialog';
import { useNow } from './use-now';
import { useRoom } from './use-room';

export function RoomHeader() {
  const { state, status, workspaceId, guestLink } = useRoom();
  const spend = spendOf(state);
  // A phone has room for only the brief ones.
  const facts = [
    { name: 'Moderator', value: personName(state, state.moderatorId) },
    { name: 'Decider', value: personName(state, state.deciderId), brief: true },
    { name: 'Decision rule', value: RULES[state.rule].name },
    ...(spend.calls > 0 ? [{ name: 'Cost', value: describeCost(spend), brief: true }] : []),
  ];

  return (
    <header className="flex items-start gap-2 border-b bg-surface px-2.5 py-2.5 sm:items-center sm:pr-4">
      <HomeLink workspaceId={workspaceId} />
      <div className="min-w-0 flex-1">
        <h1
          dir="auto"
          title={state.question}
          className="line-clamp-2 text-[15px] leading-snug font-semibold"
        >
          {state.question}
        </h1>
        <div className="mt-0.5 flex min-h-5 flex-wrap items-center gap-x-4 gap-y-0.5 text-xs">
          <p className="font-medium text-accent lg:hidden">
            {state.phase === 'deliberating' ? describeRound(state) : PHASE_NAMES[state.phase]}
          </p>
          {facts.map(({ name, value, brief }) => (
            <p key={name} className={brief ? undefined : 'max-sm:hidden'}>
              <span className="text-soft">{name}</span> {value}
            </p>
          ))}
          <OfflineBadge state={state} />
          <DegradedProviders />
          <output>
            {status !== 'live' && (
              <Badge tone="warn">
                <IconLoader2 className="motion-safe:animate-spin" aria-hidden />{' '}
                {status === 'catching-up' ? 'Catching up' : 'Reconnecting'}
              </Badge>
            )}
          </output>
        </div>
      </div>
      {guestLink && state.phase !== 'lobby' && state.phase !== 'ended' && (
        <Invite link={guestLink} />
      )}
      {state.phase !== 'lobby' && (
        <ButtonLink tone="quiet" small href={`/s/${state.id}/record`}>
          <IconFileText /> <span className="max-sm:sr-only">Record</span>
        </ButtonLink>
      )}
    </header>
  );
}

function Invite({ link }: { link: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="quiet" small onClick={() => setOpen(true)}>
        <IconLink /> <span className="max-sm:sr-only">Invite</span>
      </Button>
      {open && (
        <Dialog
          title="Invite an observer"
          description="The seats are set. Anyone with this link can follow the session, until it ends."
          onClose={() => setOpen(false)}
        >
          <LinkToShare label="Guest link" link={link} />
        </Dialog>
      )}
    </>
  );
}

const TICK_MS = 5_000;

function DegradedProviders() {
  const { state } = useRoom();
  const now = useNow(TICK_MS);
  return [...degradedUntil(state)]
    .filter(([, until]) => until > now)
    .map(([provider]) => (
      <Badge key={provider} tone="warn">
        {PROVIDER_NAMES[provider]} is degraded
      </Badge>
    ));
}
