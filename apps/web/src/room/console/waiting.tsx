import { isHeldBy, seatName, seatToReturn, waitingQuestions } from '@council/engine/view';
import { IconDoorEnter, IconHandStop, IconMessageQuestion, type Icon } from '@tabler/icons-react';
import { useRoom, type Room } from '../use-room';
import { canBeCalled } from './call-on';
import type { Control } from './control';
import { ControlButton, Controls } from './controls';
import { giveSeat, returnSeat } from './person-menu';

type Answer = Pick<Control, 'label' | 'does'> | false | undefined;

interface Request {
  key: string;
  icon: Icon;
  who: string;
  wants: string;
  /** The likeliest first. */
  answers: Answer[];
}

function knocks(room: Room): Request[] {
  return room.state.knocks.map(({ person, wantsSeat }) => {
    const personId = person.id;
    const seat = giveSeat(room, person);
    // Someone who observes already has only a seat to gain.
    const isInside = room.present.some(({ id }) => id === personId);
    const observe: Answer = !isInside && {
      label: 'Admit as observer',
      does: { type: 'person.admit', personId },
    };
    const admit = wantsSeat ? [seat, observe] : [observe, seat];
    // While the seat's holder is here, a namesake at the door is more likely someone else.
    const lost = seatToReturn(room.state, person);
    const isHeld = lost && room.present.some(({ id }) => isHeldBy(lost, id));
    const back = returnSeat(room, person);
    return {
      key: `knock:${personId}`,
      icon: IconDoorEnter,
      who: person.name,
      wants: `${isInside ? '' : 'is at the door, and '}asks ${wantsSeat ? 'for a seat' : 'to observe'}`,
      answers: [
        ...(isHeld ? [...admit, back] : [back, ...admit]),
        { label: 'Decline', does: { type: 'person.turn-away', personId } },
      ],
    };
  });
}

/** A hand stays up until its seat has the floor, but once called on it waits for nobody. */
function hands({ state, may }: Room): Request[] {
  if (!may('hand.set')) return [];
  return state.hands
    .filter((seatId) => !state.called.some((call) => call.seatId === seatId))
    .map((seatId) => ({
      key: `hand:${seatId}`,
      icon: IconHandStop,
      who: seatName(state, seatId),
      wants: 'has a hand up',
      answers: [
        may('floor.call') &&
          canBeCalled(state, seatId) && {
            label: 'Give the floor',
            does: { type: 'floor.call', seatId },
          },
        { label: 'Lower', does: { type: 'hand.set', seatId, raised: false } },
      ],
    }));
}

/** Once the vote has opened, no question can be put any more. */
function questions({ state, may }: Room): Request[] {
  if (state.vote) return [];
  return waitingQuestions(state).map(({ seq: question, from, to, text }) => ({
    key: `question:${question}`,
    icon: IconMessageQuestion,
    who: seatName(state, from),
    wants: `asks ${seatName(state, to)}: “${text}”`,
    answers: [
      may('question.put') &&
        canBeCalled(state, to) && {
          label: 'Put the question',
          does: { type: 'question.put', question },
        },
      { label: 'Set aside', does: { type: 'question.dismiss', question } },
    ],
  }));
}

/** Everyone who is waiting on the moderator, just above the console, whichever column is shown. */
export function Waiting() {
  const room = useRoom();
  if (!room.moderating || room.state.ending) return null;
  const requests = [...knocks(room), ...hands(room), ...questions(room)];

  // Always there, since a screen reader tells only of changes to a region that it already knows.
  return (
    <aside
      aria-label="Requests"
      aria-live="polite"
      className="col-span-full grid grid-cols-subgrid"
    >
      {requests.length > 0 && (
        <section
          aria-label="Waiting for you"
          className="col-span-full grid max-h-[24dvh] grid-cols-subgrid overflow-y-auto border-t bg-page"
        >
          <p aria-hidden className="px-4 py-3 text-xs font-medium text-warn max-lg:hidden">
            Waiting for you ({requests.length})
          </p>
          <ul className="mx-auto w-full max-w-3xl divide-y px-4 sm:px-6">
            {requests.map(({ key, ...request }) => (
              <RequestRow key={key} {...request} />
            ))}
          </ul>
        </section>
      )}
    </aside>
  );
}

function RequestRow({ icon: Icon, who, wants, answers }: Omit<Request, 'key'>) {
  const controls = answers.flatMap((answer) => (answer ? { ...answer, icon: Icon } : []));
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-3 gap-y-1 py-1.5">
      <p className="flex min-w-0 grow basis-60 gap-2">
        <Icon aria-hidden className="mt-0.5 text-warn" />
        <span className="min-w-0">
          <bdi className="font-medium">{who}</bdi> {wants}
        </span>
      </p>
      <Controls of={controls}>
        <div className="flex flex-wrap justify-end gap-1">
          {controls.map((control, place) => (
            <ControlButton
              key={control.label}
              small
              tone={place === 0 ? 'plain' : 'quiet'}
              control={control}
            />
          ))}
        </div>
      </Controls>
    </li>
  );
}
