import {
  latestReview,
  personName,
  REVIEW_OUTCOMES,
  reviewDue,
  type OutcomeReview,
  type SessionState,
} from '@council/engine/view';
import { IconRepeat } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { ReviewBadge } from '@/library/review-badge';
import { AnchoredSection } from '@/record/anchored-section';
import { Folded } from '@/record/folded';
import { Badge } from '@/ui/badge';
import { Button, ButtonLink } from '@/ui/button';
import { daysFromToday, formatDate, formatDay } from '@/ui/dates';
import { Markdown } from '@/ui/markdown';
import { DueBadge } from './due-badge';
import { Foreseen } from './foreseen';
import { useMember } from './reader';
import { ReviewForm } from './review-form';

/** How a signed decision turned out: the review that stands, and under it those that it corrects. */
export function Outcome({ state }: { state: SessionState }) {
  const member = useMember();
  const [reviewing, setReviewing] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  if (!state.decision) return null;
  const latest = latestReview(state);
  const due = reviewDue(state);

  function close() {
    flushSync(() => setReviewing(false));
    opener.current?.focus();
  }

  return (
    <AnchoredSection id="outcome" title="Outcome">
      <div className="space-y-3">
        {reviewing ? (
          <ReviewForm state={state} onClose={close} />
        ) : (
          <>
            {latest && (
              <div className="rounded-lg border p-4 sm:p-5 print:border-0 print:p-0">
                <Review state={state} review={latest} />
              </div>
            )}
            {due && (
              <p className="flex flex-wrap items-center gap-x-2 text-soft">
                {latest ? 'The next review is' : 'Not reviewed yet. The review is'} set for{' '}
                {formatDay(due)}. <DueBadge due={due} />
              </p>
            )}
          </>
        )}
        {state.reviews
          .slice(0, -1)
          .map((review, index) => (
            <Folded
              key={index}
              title={`Earlier review: ${REVIEW_OUTCOMES[review.outcome].name.toLowerCase()}, ${formatDate(review.at)}`}
            >
              <Review state={state} review={review} latest={latest} />
            </Folded>
          ))
          .toReversed()}
        {member && !reviewing && (
          <div className="flex flex-wrap gap-2 print:hidden">
            <Button
              ref={opener}
              tone={due && due <= daysFromToday(0) ? 'primary' : 'plain'}
              onClick={() => setReviewing(true)}
            >
              {latest ? 'Review it again' : 'Review the outcome'}
            </Button>
            <ButtonLink href={`/w/${member.workspaceId}/new?reconvene=${state.id}`}>
              <IconRepeat /> Reconvene
            </ButtonLink>
          </div>
        )}
      </div>
    </AnchoredSection>
  );
}

interface ReviewProps {
  state: SessionState;
  review: OutcomeReview;
  /** The review that now stands in its place, whose findings it need not repeat. */
  latest?: OutcomeReview;
}

function Review({ state, review, latest }: ReviewProps) {
  const { outcome, by, at, note } = review;
  return (
    <div className="space-y-5">
      <div className="space-y-2">
        <p className="flex break-after-avoid flex-wrap items-center gap-x-2 gap-y-1">
          <ReviewBadge outcome={outcome} /> {REVIEW_OUTCOMES[outcome].meaning}{' '}
          <span className="text-soft">
            Reviewed by {personName(state, by)} on {formatDate(at)}.
          </span>
        </p>
        {note && <Markdown>{note}</Markdown>}
        {latest && <p className="text-xs text-soft">Findings that still stand are not repeated.</p>}
      </div>
      <Foreseen state={state} findings={review} unlike={latest}>
        {({ wording, found = 'unclear' }) => (
          <Badge tone={found === 'yes' ? 'accent' : 'neutral'}>{wording[found]}</Badge>
        )}
      </Foreseen>
    </div>
  );
}
