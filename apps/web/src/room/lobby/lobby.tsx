import { owesOpening, seatHeldBy } from '@council/engine/view';
import { LinkToShare } from '@/ui/link-to-share';
import { Card, Section } from '@/ui/section';
import { CommandButton } from '../command-button';
import { CapNotice } from '../console/cap-notice';
import { LobbyRules } from '../rules/lobby-rules';
import { BriefDigest } from '../side/brief';
import { useRoom } from '../use-room';
import { LobbySeats } from './lobby-seats';
import { MyOpening } from './my-opening';
import { PersonalLinkCard } from './personal-link';
import { Question } from './question';
import { ModelReadiness, UnreadyNotice } from './readiness';

/** Whatever this person should do now comes first. */
export function Lobby() {
  const { state, person, may, moderating } = useRoom();
  const seat = seatHeldBy(state, person.id);
  const owing = seat !== undefined && may('opening.file') && owesOpening(state, seat);
  // The moderator wrote the brief. Anyone else reads it beside the form.
  const reading = owing && !moderating;

  return (
    <div className="space-y-7 py-2">
      {moderating && (
        <>
          <Invitation />
          <CapNotice />
          <UnreadyNotice />
        </>
      )}
      {!seat && may('seat.take') && <SeatOffer />}
      {seat && state.meeting.openings && may('opening.file') && (
        <MyOpening
          seat={seat}
          reading={
            reading && (
              <div className="rounded-md bg-page p-3">
                <p dir="auto" className="mb-1 font-medium whitespace-pre-line">
                  {state.question}
                </p>
                <BriefDigest clamp="line-clamp-3 sm:line-clamp-4" />
              </div>
            )
          }
        />
      )}
      {!owing && <PersonalLinkCard />}
      {!reading && <Question />}
      <LobbySeats />
      <LobbyRules />
      {!person.guest && <ModelReadiness />}
      {!moderating && <Invitation />}
    </div>
  );
}

function Invitation() {
  const { guestLink } = useRoom();
  if (!guestLink) return null;
  return (
    <Section
      title="Invite people"
      lead="With this link and a name, anyone can take a seat or observe."
    >
      <LinkToShare label="Guest link" link={guestLink} />
    </Section>
  );
}

function SeatOffer() {
  const { state, moderating } = useRoom();
  const withASeat = state.meeting.openings ? 'file an opening, speak and vote' : 'speak and vote';
  return (
    <Card
      title="You have no seat"
      lead={`With one, you ${withASeat}. Without, you ${moderating ? 'only moderate' : 'observe'}.`}
    >
      <CommandButton tone={moderating ? 'plain' : 'primary'} command={{ type: 'seat.take' }}>
        Take a seat
      </CommandButton>
    </Card>
  );
}
