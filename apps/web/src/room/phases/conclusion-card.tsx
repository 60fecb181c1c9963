import { conclusionTitle, mapOf, planOnRecord, recordOf } from '@council/engine/view';
import { ConclusionText } from '@/session/conclusion-text';
import { DissentList } from '@/session/dissent-list';
import { DeliberationMap } from '@/session/map/deliberation-map';
import { CHOICE_TITLE, hasChoice, PlanChoice } from '@/session/plan/plan-choice';
import { TakeUpButton } from '@/session/take-up-button';
import { Card } from '@/ui/section';
import { QuestionSeat } from '../question-seat';
import { useRoom } from '../use-room';

/** The conclusion, with a plan's choosing before it or the map after it. */
export function ConclusionCard() {
  const { state } = useRoom();
  const { conclusion, outline, vote } = state;
  if (!conclusion) return null;
  const map = mapOf(state);
  const plan = planOnRecord(state);
  // The map has the register, and so has the vote's result.
  const dissent = outline && !map && !vote?.result ? recordOf(state).dissent : [];
  return (
    <>
      {plan && hasChoice(state, plan) && (
        <Card title={CHOICE_TITLE}>
          <PlanChoice state={state} record={plan} />
        </Card>
      )}
      <Card title={conclusionTitle(state)}>
        <ConclusionText state={state} conclusion={conclusion} />
        {dissent.length > 0 && (
          <div className="mt-4 border-t pt-4">
            <h3 className="mb-2 text-xs font-medium text-soft">Dissent register</h3>
            <DissentList dissent={dissent} />
          </div>
        )}
        <TakeUpButton state={state} className="mt-4" />
      </Card>
      {map && (
        <Card title="Deliberation map">
          <DeliberationMap
            state={state}
            map={map}
            questioning={(seatId) => <QuestionSeat seatId={seatId} />}
          />
        </Card>
      )}
    </>
  );
}
