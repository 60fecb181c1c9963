import { seatName, waitingQuestions, whyNoRemarks, type Seat } from '@council/engine/view';
import { IconArrowsExchange, IconHandStop } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Menu, MenuGroup, MenuItem, MenuNote } from '@/ui/menu';
import { CommandButton } from '../command-button';
import { useCommand } from '../use-command';
import { useRoom } from '../use-room';
import { AskAi } from './ask-ai';

/** What a person in a seat can do while the floor is someone else's. */
export function OutOfTurn({
  seat,
  standing,
  children,
}: {
  seat: Seat;
  standing?: string;
  children?: ReactNode;
}) {
  const { state, may } = useRoom();
  const raised = state.hands.includes(seat.id);
  const asked = waitingQuestions(state).filter(({ from }) => from === seat.id);
  return (
    <>
      <div className="-ml-2 flex flex-wrap items-center gap-x-1 gap-y-1.5">
        {may('hand.set') && (
          <CommandButton
            small
            tone={raised ? 'plain' : 'quiet'}
            className={raised ? 'ml-2 border-accent text-accent' : undefined}
            command={{ type: 'hand.set', seatId: seat.id, raised: !raised }}
          >
            <IconHandStop /> {raised ? 'Lower hand' : 'Raise hand'}
          </CommandButton>
        )}
        {!whyNoRemarks(state, seat) && (
          <>
            <ChangePosition standing={standing} />
            <AskAi />
          </>
        )}
        {children}
      </div>
      {state.phase !== 'signing' &&
        asked.map(({ seq, to }) => (
          <p key={seq} className="flex items-center gap-1 text-xs text-soft">
            Your question for {seatName(state, to)} is with the moderator.
            <CommandButton small tone="quiet" command={{ type: 'question.dismiss', question: seq }}>
              Withdraw
            </CommandButton>
          </p>
        ))}
    </>
  );
}

function ChangePosition({ standing }: { standing?: string }) {
  const others = useRoom().state.options.filter(({ id }) => id !== standing);
  const { send } = useCommand();
  if (others.length === 0 && !standing) return null;
  return (
    <Menu
      trigger={
        <Button small tone="quiet">
          <IconArrowsExchange /> {standing ? 'Change position' : 'Take a position'}
        </Button>
      }
    >
      {others.length > 0 && (
        <MenuGroup>
          <MenuNote>Tell the room that you now back</MenuNote>
          {others.map(({ id, label }) => (
            <MenuItem key={id} onSelect={() => send({ type: 'remark.make', position: id })}>
              <span dir="auto">{label}</span>
            </MenuItem>
          ))}
        </MenuGroup>
      )}
      {standing && (
        <MenuGroup>
          <MenuItem onSelect={() => send({ type: 'position.withdraw' })}>
            Withdraw my position
          </MenuItem>
        </MenuGroup>
      )}
    </Menu>
  );
}
