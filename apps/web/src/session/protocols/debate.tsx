import {
  answersIn,
  pointsIn,
  pointsMade,
  seatName,
  turnsIn,
  type Section,
} from '@council/engine/view';
import { Markdown } from '@/ui/markdown';
import { SeatLabel } from '../seat-label';
import { PointText } from '../sections/point-text';
import { SectionList } from '../sections/section-list';
import { Preview } from '../stages/answer-text';
import { Answers, type StageProps } from '../stages/answers';
import { EarlierTries } from '../stages/progress';
import { SeatCard } from '../stages/seat-card';
import { AttackList, UnderAttack } from '../stages/under-attack';

/** The path and the leader, which code worked out, and then the findings that they follow from. */
export function Triage({ state, stage }: StageProps) {
  const [turn] = turnsIn(state, stage);
  if (turn?.status !== 'answered') return <Answers state={state} stage={stage} />;
  const { seatId, holder, speech, sections = [] } = turn;
  const isOutcome = ({ name }: Section) => name === 'consensus' || name === 'leader';
  return (
    <div className="@container">
      <SeatCard state={state} seatId={seatId} holder={holder} turnId={turn.id}>
        <SectionList
          state={state}
          sections={sections.filter(isOutcome)}
          className="rounded-md bg-page p-3 @lg:grid-cols-2"
        />
        {speech && <Markdown>{speech}</Markdown>}
        <SectionList
          state={state}
          sections={sections.filter((section) => !isOutcome(section))}
          className="@lg:grid-cols-2 @lg:*:first:col-span-full"
        />
        <EarlierTries state={state} turn={turn} />
      </SeatCard>
    </div>
  );
}

/** Each issue beside the claim that it is about, or else beside the draft. */
export function Attack({ state, stage }: StageProps) {
  const [leader] = pointsIn(answersIn(state, 'triage')[0], 'leader');
  const draft = answersIn(state, 'draft').find(({ seatId }) => seatId === leader?.seatId);
  if (!draft) return <Answers state={state} stage={stage} />;
  const issues = pointsMade(turnsIn(state, stage), 'issues');
  const on = (id?: string) => issues.filter(({ point }) => point.on === id);
  const soFar = stage.closedAt ? '' : ' so far';
  const name = seatName(state, draft.seatId);
  return (
    <>
      <AttackList label={`${name}’s draft, and the attacks on it`}>
        <UnderAttack
          state={state}
          label="The draft as a whole"
          attacks={on(undefined)}
          unattacked={`No attack on the draft as a whole${soFar}`}
        >
          <p className="text-soft">
            <SeatLabel state={state} seatId={draft.seatId} /> · the leading draft
          </p>
          <Preview>{draft.speech ?? ''}</Preview>
        </UnderAttack>
        {pointsMade([draft], 'claims').map(({ id, point }, index) => (
          <UnderAttack
            key={id}
            state={state}
            label={`Claim ${index + 1}`}
            attacks={on(id)}
            unattacked={`No attack${soFar}`}
          >
            <p className="text-xs text-soft">
              Claim {index + 1}
              {point.rating && `, held with ${point.rating} confidence`}
            </p>
            <PointText state={state} point={{ text: point.text }} />
          </UnderAttack>
        ))}
      </AttackList>
      <Answers state={state} stage={stage} without="issues" />
    </>
  );
}
