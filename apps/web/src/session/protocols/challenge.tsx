import {
  answersIn,
  firstLine,
  isHeldBy,
  pointsMade,
  seatName,
  seatNames,
  turnsIn,
  type Turn,
} from '@council/engine/view';
import { use } from 'react';
import { InRoom } from '../in-room';
import { SeatLabel } from '../seat-label';
import { Preview, Stance } from '../stages/answer-text';
import { Answers, peopleFirst, type StageProps } from '../stages/answers';
import { marksOn } from '../stages/flags';
import { AttackList, UnderAttack } from '../stages/under-attack';

/** Each challenge beside the position, and the one line of reasoning, that its author was given. */
export function Challenges({ state, stage }: StageProps) {
  const personId = use(InRoom)?.personId;
  const challenges = pointsMade(peopleFirst(turnsIn(state, stage)), 'challenges');
  const aimedAt = (turn: Turn) => challenges.filter(({ point }) => point.seatId === turn.seatId);
  const positions = peopleFirst(answersIn(state, 'respond'));
  const spared = positions.filter((turn) => aimedAt(turn).length === 0);
  return (
    <>
      <AttackList label="Positions, and the challenges to them">
        {positions
          .filter((turn) => !spared.includes(turn))
          .map((turn) => (
            <UnderAttack
              key={turn.id}
              state={state}
              label={`Challenges to ${seatName(state, turn.seatId)}`}
              attacks={aimedAt(turn)}
              folding={!isHeldBy(turn, personId)}
            >
              <p>
                <SeatLabel state={state} seatId={turn.seatId} />
              </p>
              <Stance state={state} turn={turn} />
              <Preview marks={marksOn(state, turn.id)}>{firstLine(turn.speech ?? '')}</Preview>
            </UnderAttack>
          ))}
      </AttackList>
      {stage.closedAt && spared.length > 0 && (
        <p className="text-xs text-soft">
          Not challenged:{' '}
          {seatNames(
            state,
            spared.map(({ seatId }) => seatId),
          )}
          .
        </p>
      )}
      <Answers state={state} stage={stage} without="challenges" />
    </>
  );
}
