import {
  describeCondition,
  describeRuleSet,
  factsInForce,
  plural,
  ruleSeats,
  statedOf,
  type RuleSeat,
} from '@council/engine/view';
import { FactList } from '@/session/rules/fact-list';
import { StanceBadge } from '@/session/rules/stances';
import { SeatCard } from '@/session/stages/seat-card';
import { Section } from '@/ui/section';
import { Summary } from '@/ui/summary';
import { SeatMenu } from '../console/seat-menu';
import { useRoom } from '../use-room';
import { StateFactsButton } from './state-facts';

/** The rule seats, and the facts that they will start from. */
export function LobbyRules() {
  const { state } = useRoom();
  const { rules } = state;
  if (!rules) return null;
  const seats = ruleSeats(state);
  const hasReader = seats.some(({ holder }) => holder.kind === 'model');
  const course = !rules.readsBrief
    ? 'They check these facts at the start, and read none from the brief.'
    : hasReader
      ? 'They read their facts from the brief at the start.'
      : 'With no model, they read only lines of the brief that name a fact and give its value.';
  return (
    <Section title="Rule seats" lead={`${describeRuleSet(rules.set)}. ${course}`}>
      <div className="space-y-2.5">
        {seats.map((seat) => {
          const stated = statedOf(seat.own, factsInForce(state));
          return (
            <SeatCard
              key={seat.id}
              wide
              state={state}
              seatId={seat.id}
              holder={seat.holder}
              aside={<SeatMenu seat={seat} />}
            >
              {seat.charter && (
                <p dir="auto" className="text-soft">
                  {seat.charter}
                </p>
              )}
              <SeatRules seat={seat.own} />
              <FactList state={state} stated={stated} />
              <div className="-mx-2 -my-1 empty:hidden">
                <StateFactsButton seatId={seat.id} />
              </div>
            </SeatCard>
          );
        })}
      </div>
    </Section>
  );
}

/** As this session has them, for guests too, who cannot open the workspace's. */
function SeatRules({ seat }: { seat: RuleSeat }) {
  return (
    <details className="text-[13px]">
      <Summary className="py-0.5 font-medium">{plural(seat.rules.length, 'rule')}</Summary>
      <ul className="mt-1">
        {seat.rules.map((rule) => (
          <li key={rule.id} className="flex items-start justify-between gap-3 border-t py-1">
            <bdi className="min-w-0">{describeCondition(seat, rule)}</bdi>{' '}
            <StanceBadge stance={rule.stance} />
          </li>
        ))}
      </ul>
    </details>
  );
}
