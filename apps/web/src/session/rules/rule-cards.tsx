import {
  READING,
  ruleCards,
  ruleSeats,
  type RuleCard,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { IconLoader2 } from '@tabler/icons-react';
import { use, type ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { formatTime } from '@/ui/dates';
import { Markdown } from '@/ui/markdown';
import { InRoom } from '../in-room';
import { NoAnswer } from '../no-answer';
import { SeatCard } from '../stages/seat-card';
import { EvidenceButton } from './evidence';
import { FactList } from './fact-list';
import { Findings } from './findings';
import { describeFormer, StanceBadge } from './stances';

interface RuleCardsProps {
  state: SessionState;
  withFacts: boolean;
  /** What the room offers to do with a seat. */
  controls?: (seatId: string) => ReactNode;
}

/** A card for each rule seat, which fills in as soon as that seat has checked. */
export function RuleCards({ state, withFacts, controls }: RuleCardsProps) {
  const cards = ruleCards(state);
  return (
    <div className="space-y-2.5">
      {ruleSeats(state).map((seat) => {
        const card = cards.find(({ seatId }) => seatId === seat.id);
        const reading = state.turns.findLast(
          ({ seatId, form }) => seatId === seat.id && form === READING,
        );
        return (
          <SeatCard
            key={seat.id}
            wide
            state={state}
            seatId={seat.id}
            holder={seat.holder}
            aside={card ? <StanceBadge stance={card.stance} /> : <Pending reading={reading} />}
          >
            {card && <Findings card={card} />}
            {reading && reading.status !== 'open' && reading.status !== 'answered' && (
              <Aside title="Its model did not read the brief" turn={reading} />
            )}
            {card?.narration && <Aside title="As its model explains it" turn={card.narration} />}
            {card && withFacts && <FactList state={state} stated={card.stated} />}
            <div className="-mx-2 -mb-1 flex flex-wrap items-center empty:hidden print:hidden">
              {controls?.(seat.id)}
              {card && <EvidenceButton state={state} card={card} />}
              {card && <Rerun card={card} />}
            </div>
          </SeatCard>
        );
      })}
    </div>
  );
}

function Pending({ reading }: { reading?: Turn }) {
  if (reading?.status !== 'open' || reading.held) return <Badge>Not checked</Badge>;
  return (
    <Badge tone="accent">
      <IconLoader2 aria-hidden className="motion-safe:animate-spin" /> Reading
    </Badge>
  );
}

/** A model's part, set apart from what code found. */
function Aside({ title, turn }: { title: string; turn: Turn }) {
  const room = use(InRoom);
  return (
    <div className="space-y-1 border-s-2 border-edge ps-2.5">
      <p className="break-after-avoid text-xs font-medium text-soft">{title}</p>
      {turn.speech && <Markdown>{turn.speech}</Markdown>}
      <NoAnswer turn={turn} />
      {room?.extras(turn)}
    </div>
  );
}

function Rerun({ card: { recheckedAt, was } }: { card: RuleCard }) {
  if (!recheckedAt) return null;
  return (
    <p className="ms-auto px-2 text-xs text-accent">
      Checked again at {formatTime(recheckedAt)}
      {was !== undefined && `; before that, it ${describeFormer(was)}`}
    </p>
  );
}
