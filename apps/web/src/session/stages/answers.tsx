import {
  openStage,
  turnsIn,
  yetToAsk,
  type Holder,
  type SessionState,
  type Stage,
  type Turn,
} from '@council/engine/view';
import { clsx } from 'clsx';
import { Fragment, type ReactNode } from 'react';
import { AnswerCard } from './answer-card';
import { ProgressBadge } from './progress';
import { SeatCard } from './seat-card';

export interface StageProps {
  state: SessionState;
  stage: Stage;
}

interface AnswersProps extends StageProps {
  without?: string;
  /** Stands in for the usual card. */
  card?: (turn: Turn) => ReactNode;
}

const isPerson = ({ holder }: { holder: Holder }) => holder.kind === 'person';

export const peopleFirst = <T extends { holder: Holder }>(held: readonly T[]): T[] =>
  held.toSorted((a, b) => Number(isPerson(b)) - Number(isPerson(a)));

/** Every seat's card in a stage, people's above the AI seats'. This is all the view that a protocol needs. */
export function Answers({ state, stage, without, card }: AnswersProps) {
  return [true, false].map((people) => {
    const inRow = (one: { holder: Holder }) => isPerson(one) === people;
    const turns = turnsIn(state, stage).filter(inRow);
    const unasked = stage === openStage(state) ? yetToAsk(state, stage).filter(inRow) : [];
    return (
      <div
        key={String(people)}
        className={clsx(
          'flex flex-wrap gap-2.5 empty:hidden print:block',
          // Three answers in full need more than the record's column.
          !card && turns.length > 2 && 'not-print:xl:in-data-roomy:-mx-52',
        )}
      >
        {turns.map((turn) => (
          <Fragment key={`${turn.seatId}/${turn.nth}`}>
            {card ? card(turn) : <AnswerCard state={state} turn={turn} without={without} />}
          </Fragment>
        ))}
        {unasked.map(({ id, holder }) => (
          <SeatCard key={id} state={state} seatId={id} holder={holder} aside={<ProgressBadge />} />
        ))}
      </div>
    );
  });
}
