import {
  Happened,
  latestReview,
  REVIEW_OUTCOMES,
  ReviewOutcome,
  type SessionState,
} from '@council/engine/view';
import { useEffect, useRef, useState } from 'react';
import { Button } from '@/ui/button';
import { Choices, Switcher } from '@/ui/choices';
import { daysFromToday } from '@/ui/dates';
import { Input, Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { Foreseen, type Findings } from './foreseen';
import { useFollowUp } from './use-follow-up';

const OUTCOMES = ReviewOutcome.options.map((value) => {
  const { name, meaning } = REVIEW_OUTCOMES[value];
  return { value, label: name, hint: meaning };
});

/** Starts from the latest review, so that a correction changes only what was wrong. */
export function ReviewForm({ state, onClose }: { state: SessionState; onClose: () => void }) {
  const latest = latestReview(state);
  const [outcome, setOutcome] = useState(latest?.outcome);
  const [findings, setFindings] = useState<Findings>(latest ?? { objections: {}, conditions: {} });
  const [note, setNote] = useState(latest?.note ?? '');
  const [againOn, setAgainOn] = useState(() => {
    const next = latest?.againOn ?? '';
    return next > daysFromToday(0) ? next : '';
  });
  const [wasTried, setTried] = useState(false);
  const { send, pending, error } = useFollowUp(state.id, onClose);

  const first = useRef<HTMLDivElement>(null);
  const focusOutcome = () => first.current?.querySelector('input')?.focus();
  useEffect(focusOutcome, []);

  function save() {
    setTried(true);
    if (!outcome) return focusOutcome();
    const { asExpected = 'unclear', objections, conditions } = findings;
    const review = { outcome, asExpected, objections, conditions, note };
    send({ type: 'outcome.review', ...review, againOn: againOn || undefined });
  }

  return (
    <Form
      final
      aria-label="Outcome review"
      onSubmit={save}
      error={error}
      className="space-y-5 rounded-lg border p-4 sm:p-5 print:hidden"
    >
      <div ref={first} className="space-y-2">
        <Choices
          legend="How it turned out"
          choices={OUTCOMES}
          value={outcome}
          onChange={setOutcome}
          className="grid grid-cols-2 gap-2 sm:grid-cols-4"
        />
        {wasTried && !outcome && <Notice tone="bad">Choose how it turned out.</Notice>}
      </div>
      <Foreseen state={state} findings={findings}>
        {({ label, wording, found = 'unclear', finding }) => (
          <Switcher
            legend={label}
            choices={Happened.options.map((value) => ({ value, label: wording[value] }))}
            value={found}
            onChange={(happened) => setFindings({ ...findings, ...finding(happened) })}
            className="w-full sm:w-76"
          />
        )}
      </Foreseen>
      <div className="grid items-start gap-4 sm:grid-cols-[minmax(0,1fr)_12rem]">
        <Textarea
          label="What happened"
          name="note"
          optional
          rows={2}
          value={note}
          onChange={(event) => setNote(event.target.value)}
        />
        <Input
          label="Review again on"
          name="againOn"
          type="date"
          optional
          value={againOn}
          onChange={(event) => setAgainOn(event.target.value)}
        />
      </div>
      <FormFault />
      <div className="flex flex-wrap items-center gap-2">
        <Button type="submit" tone="primary" disabled={pending}>
          Save the review
        </Button>
        <Button tone="quiet" onClick={onClose}>
          Cancel
        </Button>
        {latest && <p className="text-xs text-soft">The earlier review stays on the record.</p>}
      </div>
    </Form>
  );
}
