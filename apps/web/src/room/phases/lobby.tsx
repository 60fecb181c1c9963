import { isHeldBy, plural, seatHeldBy, seatName, type Seat } from '@council/engine/view';
import { holderNote } from '@/session/holder-note';
import { SeatMark } from '@/session/seat-mark';
import { LinkToShare } from '@/ui/link-to-share';
import { Section } from '@/ui/section';
import { CommandButton } from '../command-button';
import { useRoom } from '../use-room';

export function Lobby() {
  const { state, person, guestLink, may, moderating } = useRoom();
  const { turnStrategy, maxRounds } = state.settings;
  const order =
    turnStrategy === 'round-robin'
      ? 'Seats speak in this order'
      : 'The moderator picks each speaker';
  const unseated = may('seat.take') && !seatHeldBy(state, person.id);
  const seats = [
    ...state.seats.filter(({ role }) => role === 'seat'),
    ...state.seats.filter(({ role, holder }) => role === 'chair' && holder.kind !== 'offline'),
  ];

  return (
    <div className="space-y-8 py-2">
      {guestLink && (
        <Section
          title="Invite people"
          lead="With this link and a name, anyone can take a seat or observe. They need no account."
        >
          <LinkToShare label="Guest link" link={guestLink} />
        </Section>
      )}
      <Section
        title={state.councilName ?? 'The council'}
        lead={`${order}, for at most ${plural(maxRounds, 'round')}. Then the council votes.`}
        aside={
          unseated && (
            <CommandButton tone={moderating ? 'plain' : 'primary'} command={{ type: 'seat.take' }}>
              Take a seat
            </CommandButton>
          )
        }
      >
        <ul className="divide-y rounded-lg border empty:hidden">
          {seats.map((seat) => (
            <LobbySeat key={seat.id} seat={seat} />
          ))}
        </ul>
      </Section>
    </div>
  );
}

function LobbySeat({ seat }: { seat: Seat }) {
  const { state, person, may, moderating } = useRoom();
  const { id: seatId, holder, role } = seat;
  const name = seatName(state, seatId);
  const mine = isHeldBy(seat, person.id);
  const takeable = holder.kind === 'vacant' && may('seat.take');
  const freeable = holder.kind === 'person' && may('seat.leave') && (mine || moderating);
  const charter = role === 'chair' ? 'Writes the conclusion.' : seat.charter;

  return (
    <li aria-label={name} className="flex items-center gap-3 px-3.5 py-3">
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2">
          <SeatMark kind={holder.kind} />
          <span dir="auto" className="font-semibold">
            {name}
          </span>
          <span className="text-xs text-soft">
            {[holderNote(state, seatId, holder), mine && 'you'].filter(Boolean).join(', ')}
          </span>
        </p>
        {charter && (
          <p dir="auto" className="mt-0.5 pl-5 text-soft">
            {charter}
          </p>
        )}
      </div>
      {takeable && (
        <CommandButton small command={{ type: 'seat.take', seatId }}>
          Take this seat
        </CommandButton>
      )}
      {freeable && (
        <CommandButton small tone="quiet" command={{ type: 'seat.leave', seatId }}>
          {mine ? 'Leave seat' : 'Free seat'}
        </CommandButton>
      )}
    </li>
  );
}
