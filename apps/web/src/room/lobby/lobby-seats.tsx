import {
  councilSeats,
  isHeldBy,
  openingOf,
  plural,
  protocolName,
  roster,
  SEAT_ADVICE,
  seatName,
  type Seat,
  type SessionState,
} from '@council/engine/view';
import { holderNote } from '@/session/holder-note';
import { SeatMark } from '@/session/seat-mark';
import { Badge } from '@/ui/badge';
import { Notice } from '@/ui/notice';
import { Section } from '@/ui/section';
import { CommandButton } from '../command-button';
import { AddSeatButton } from '../console/add-seat';
import { RetryControls } from '../console/retry-controls';
import { SeatMenu } from '../console/seat-menu';
import { useRoom } from '../use-room';
import { openingProgress } from '../progress';

const DUTIES: Partial<Record<Seat['role'], string>> = {
  chair: 'Writes the conclusion.',
  checker: 'Flags the claims that the context does not support.',
};

function describeCourse({
  settings: { turnStrategy, maxRounds },
  outline,
  rules,
}: SessionState): string {
  if (rules?.decides) return 'The rules give the direction, and people can correct the facts.';
  if (outline) {
    return outline.stages.length > 0
      ? 'In each phase, the seats write at the same time.'
      : 'The chair writes the answer.';
  }
  const order =
    turnStrategy === 'round-robin'
      ? 'Seats speak in this order'
      : 'The moderator picks each speaker';
  return `${order}, for at most ${plural(maxRounds, 'round')}.`;
}

export function LobbySeats() {
  const { state, moderating } = useRoom();
  const seats = [
    ...councilSeats(state),
    ...state.seats.filter(({ role, holder }) => role in DUTIES && holder.kind !== 'offline'),
  ];
  const filled = roster(state).length;

  return (
    <Section
      title={state.councilName ?? 'The council'}
      lead={
        <>
          <span className="font-medium text-ink">
            {protocolName(state.protocol) ?? state.protocol} protocol.
          </span>{' '}
          {describeCourse(state)} Then the council votes.
        </>
      }
      aside={<AddSeatButton />}
    >
      {moderating && filled > SEAT_ADVICE.crowded && (
        <Notice tone="warn" className="mb-3">
          With {filled} seats, each round is long and people stop reading. {SEAT_ADVICE.fewest} to{' '}
          {SEAT_ADVICE.most} work best; others can observe.
        </Notice>
      )}
      <ul className="divide-y rounded-lg border empty:hidden">
        {seats.map((seat) => (
          <LobbySeat key={seat.id} seat={seat} />
        ))}
      </ul>
    </Section>
  );
}

function LobbySeat({ seat }: { seat: Seat }) {
  const { state, person, may, moderating } = useRoom();
  const { id: seatId, holder, role } = seat;
  const name = seatName(state, seatId);
  const mine = isHeldBy(seat, person.id);
  const takeable = holder.kind === 'vacant' && may('seat.take');
  // A seat that goes by its holder's name cannot be left empty, only removed from its menu.
  const kept = seat.name !== undefined;
  const freeable = holder.kind === 'person' && may('seat.leave') && (mine || (moderating && kept));
  const charter = DUTIES[role] ?? seat.charter;
  const opening = openingOf(state, seat);
  const progress = openingProgress(state, seat);

  return (
    <li aria-label={name} className="space-y-0.5 px-3.5 py-2.5">
      <div className="flex min-h-7 items-center gap-2">
        <SeatMark kind={holder.kind} />
        <p className="min-w-0 flex-1 text-xs text-soft">
          <bdi className="mr-1 text-sm font-semibold text-ink">{name}</bdi>{' '}
          <span className="inline-block">
            {[holderNote(state, seatId, holder), mine && 'you'].filter(Boolean).join(', ')}
          </span>
        </p>
        {takeable && (
          <CommandButton small command={{ type: 'seat.take', seatId }}>
            {role === 'chair' ? 'Take the chair' : 'Take this seat'}
          </CommandButton>
        )}
        {freeable && (
          <CommandButton small tone="quiet" command={{ type: 'seat.leave', seatId }}>
            {mine ? 'Leave seat' : 'Free seat'}
          </CommandButton>
        )}
        {progress && (
          <Badge tone={progress.tone} className="shrink-0">
            <span className="sr-only">Opening: </span>
            {progress.label}
          </Badge>
        )}
        <SeatMenu seat={seat} />
      </div>
      {charter && (
        <p dir="auto" className="pl-5 text-soft">
          {charter}
        </p>
      )}
      {opening && progress?.cause && (
        <div className="space-y-1.5 pt-1 pl-5">
          <p className="text-xs text-bad">No opening: {progress.cause}.</p>
          <RetryControls turn={opening} />
        </div>
      )}
    </li>
  );
}
