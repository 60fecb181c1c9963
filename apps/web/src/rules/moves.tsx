import { DIRECTIONS } from '@council/engine/view';
import { IconArrowRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { StanceBadge } from '@/session/rules/stances';
import { Badge } from '@/ui/badge';
import type { Editor, Trial } from './use-editor';

type Card = Trial['cards'][number];

/** Each scenario under the version in force, and with the unsaved edits. A seat that is off has no card. */
export function retestsOf({ saved, set, trials }: Editor) {
  return set.scenarios.flatMap((scenario) => {
    const [before, after] = [saved.trials, trials].map((all) =>
      all.find(({ scenarioId }) => scenarioId === scenario.id),
    );
    if (!before || !after) return [];
    const seats = set.seats.map(({ id, name }) => {
      const [was, now] = [before, after].map(({ cards }) => cards.find((card) => card.id === id));
      return { id, name, was, now, moves: was?.stance !== now?.stance };
    });
    const turns = before.direction !== after.direction;
    return {
      scenario,
      before,
      after,
      seats,
      turns,
      moves: turns || seats.some((one) => one.moves),
    };
  });
}

export type Retest = ReturnType<typeof retestsOf>[number];

function Move({ from, to }: { from: ReactNode; to: ReactNode }) {
  return (
    <span className="inline-flex shrink-0 items-center gap-1">
      {from} <IconArrowRight aria-hidden className="size-3.5! text-soft" />
      <span className="sr-only">becomes </span>
      {to}
    </span>
  );
}

const badgeOf = (card?: Card) => (card ? <StanceBadge stance={card.stance} /> : <Badge>Off</Badge>);

export function StanceMove({ seat: { name, was, now, moves } }: { seat: Retest['seats'][number] }) {
  return (
    <p className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1">
      <span className="min-w-0 font-medium">{name}</span>{' '}
      {moves ? <Move from={badgeOf(was)} to={badgeOf(now)} /> : badgeOf(now)}
    </p>
  );
}

export function DirectionMove({ retest: { before, after, turns } }: { retest: Retest }) {
  const { name } = DIRECTIONS[after.direction];
  if (!turns) return <span className="shrink-0 text-soft">Still {name.toLowerCase()}</span>;
  const to = <strong className="font-semibold">{name}</strong>;
  return <Move from={DIRECTIONS[before.direction].name} to={to} />;
}
