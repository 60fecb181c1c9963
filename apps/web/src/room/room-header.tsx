import {
  degradedUntil,
  describeCost,
  describeRound,
  phaseName,
  personName,
  PROVIDER_NAMES,
  RULES,
  spendOf,
} from '@council/engine/view';
import { IconFileText, IconLoader2, IconPresentation } from '@tabler/icons-react';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { HomeLink } from '@/session/home-link';
import { SampleBadge } from '@/sample/sample-badge';
import { OfflineBadge } from '@/session/offline-badge';
import { Badge } from '@/ui/badge';
import { ButtonLink } from '@/ui/button';
import type { Offered } from './console/control';
import { ControlButton, Controls, useOpenDialog } from './console/controls';
import { seeCost } from './console/cost';
import { Invite } from './console/invite';
import { nameDecider } from './console/offices';
import { extendMeeting } from './console/timers';
import { MeetingClock } from './countdown';
import { useNow } from './use-now';
import { useRoom } from './use-room';

export function RoomHeader() {
  const { state, workspaceId, can } = useRoom();
  return (
    <header className="flex items-start gap-2 border-b bg-surface px-2.5 py-2 sm:items-center sm:pr-4">
      <HomeLink workspaceId={workspaceId} />
      <div className="grid min-w-0 flex-1 grid-cols-[minmax(0,1fr)_auto] items-center gap-x-2">
        <h1
          dir="auto"
          title={state.question}
          className="line-clamp-2 text-[15px] leading-snug font-semibold"
        >
          {state.question}
        </h1>
        <div className="flex items-center max-sm:self-start sm:row-span-2 sm:gap-1">
          <Invite />
          {can.share && !state.ending && (
            <ButtonLink
              tone="quiet"
              small
              target="_blank"
              prefetch={false}
              href={`/s/${state.id}/present`}
            >
              <IconPresentation /> <span className="max-sm:sr-only">Present</span>
            </ButtonLink>
          )}
          {state.phase !== 'lobby' && (
            <ButtonLink tone="quiet" small href={`/s/${state.id}/record`}>
              <IconFileText /> <span className="max-sm:sr-only">Record</span>
            </ButtonLink>
          )}
        </div>
        <Facts />
      </div>
    </header>
  );
}

function Facts() {
  const room = useRoom();
  const { state, status } = room;
  const spend = spendOf(state);
  const decider = nameDecider(room);
  const extend = extendMeeting(room);
  // A decider who does not moderate has no other way to hand the office on.
  const yieldsToClock = state.endsAt !== undefined && (room.moderating || !decider);

  return (
    <Controls of={[decider, seeCost]}>
      <div className="flex min-h-6 flex-wrap items-center gap-x-3 text-xs max-sm:col-span-2 sm:gap-x-4">
        <p className="font-medium text-accent lg:hidden">
          {state.phase === 'deliberating' ? describeRound(state) : phaseName(state, state.phase)}
        </p>
        <p className="flex items-center gap-1 empty:hidden">
          <MeetingClock />
          {extend && (
            <ControlButton
              control={extend}
              small
              title={extend.label}
              tone="quiet"
              className="h-6! px-1! text-accent!"
            >
              +5 min
            </ControlButton>
          )}
        </p>
        {state.moderatorId && (
          <Fact name="Moderator" wide>
            {personName(state, state.moderatorId)}
          </Fact>
        )}
        {state.deciderId && (
          <>
            <Fact name="Decider" opens={decider} wide={yieldsToClock}>
              {personName(state, state.deciderId)}
            </Fact>
            <Fact name="Rule" wide>
              {state.rule === 'decider' ? 'The vote is advice' : RULES[state.rule].name}
            </Fact>
          </>
        )}
        {(spend.calls > 0 || state.costCap !== undefined) && (
          <Fact name="Cost" opens={seeCost}>
            {describeCost(spend)}
          </Fact>
        )}
        <OfflineBadge state={state} />
        <SampleBadge state={state} />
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
    </Controls>
  );
}

interface FactProps {
  name: string;
  /** Left out on a phone. */
  wide?: boolean;
  opens?: Offered;
  children: ReactNode;
}

function Fact({ name, wide, opens, children }: FactProps) {
  const open = useOpenDialog();
  const label = <span className="text-soft">{name}</span>;
  if (!opens) {
    return (
      <p className={wide ? 'max-sm:hidden' : undefined}>
        {label} {children}
      </p>
    );
  }
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      title={opens.label}
      className={clsx('group min-h-6 rounded text-left', wide && 'max-sm:hidden')}
      onClick={() => open(opens)}
    >
      {label}{' '}
      <span className="underline decoration-edge underline-offset-4 group-hover:decoration-ink">
        {children}
      </span>
    </button>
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
