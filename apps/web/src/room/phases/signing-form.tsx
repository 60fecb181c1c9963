import {
  isOverride,
  recordOf,
  seatNames,
  signsOverBlockers,
  whySigningNeedsReason,
} from '@council/engine/view';
import { MotionText } from '@/session/motion-text';
import { Blockers } from '@/session/rules/blockers';
import { VerdictBadge } from '@/session/tallies';
import { Button } from '@/ui/button';
import { daysFromToday } from '@/ui/dates';
import { Input, Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { Card } from '@/ui/section';
import { useDraft } from '../drafts';
import { NoDecisionButton } from '../ending-dialog';
import { useCommand } from '../use-command';
import { useRoom } from '../use-room';
import { ActionsField } from './actions-field';
import { RESULT_ANCHOR } from './result-card';

const REVIEW_DAYS = 90;

export function SigningForm() {
  const { state, may } = useRoom();
  const blank = {
    expectedResult: '',
    confidencePercent: '',
    reviewDate: daysFromToday(REVIEW_DAYS),
    reason: '',
    actions: [],
  };
  const { draft, bind, edit, discard } = useDraft('signing', blank);
  const { send, pending, error } = useCommand(discard);
  if (!may('decision.sign')) return null;

  const { vote } = state;
  const { actions } = draft;
  const why = whySigningNeedsReason(state);
  const overBlocker = signsOverBlockers(state).length > 0;
  const sign = () =>
    send({
      ...draft,
      type: 'decision.sign',
      confidencePercent: Number(draft.confidencePercent),
      actions: actions.map(({ text, ownerId, due }) => ({ text, ownerId, due })),
    });

  return (
    <Card
      title="Sign the decision"
      lead="Say what you expect, so that you can tell later how it turned out."
      aside={vote?.result && <VerdictBadge vote={vote} result={vote.result} />}
    >
      <Form final onSubmit={sign} error={error} className="space-y-4">
        <MotionText>{vote?.motion ?? ''}</MotionText>
        <DissentReminder />
        {overBlocker && <Blockers state={state} />}
        {why && (
          <Textarea
            label="Reason"
            rows={1}
            hint={
              <span className={error && !draft.reason ? 'text-bad' : undefined}>
                Needed because {why}.{isOverride(state) && ' The record marks that as an override.'}
              </span>
            }
            {...bind('reason')}
          />
        )}
        <Textarea
          label="Expected result"
          rows={1}
          placeholder="What will be true by the review date"
          {...bind('expectedResult')}
        />
        <div className="grid grid-cols-2 items-start gap-4">
          <Input
            label="Confidence"
            type="number"
            placeholder="1 to 99"
            hint="The chance of that result, in percent."
            {...bind('confidencePercent')}
          />
          <Input label="Review date" type="date" {...bind('reviewDate')} />
        </div>
        <ActionsField actions={actions} onChange={(changed) => edit({ actions: changed })} />
        <FormFault />
        <div className="flex flex-wrap gap-2">
          <Button type="submit" tone="primary" disabled={pending}>
            {isOverride(state)
              ? 'Sign as an override'
              : overBlocker
                ? 'Sign over the blocker'
                : 'Sign'}
          </Button>
          <NoDecisionButton />
        </div>
      </Form>
    </Card>
  );
}

/** This form pushes the result off the screen as the vote closes, before the decider has read it. */
function DissentReminder() {
  const { state } = useRoom();
  const dissenters = recordOf(state).dissent.map(({ seatId }) => seatId);
  if (dissenters.length === 0) return null;
  return (
    <Notice>
      There is dissent from {seatNames(state, dissenters)}.{' '}
      <a href={`#${RESULT_ANCHOR}`} className="font-medium underline underline-offset-2">
        Read it before you sign
      </a>
    </Notice>
  );
}
