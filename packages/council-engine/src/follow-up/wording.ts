import type { ActionStatus, Happened, ReviewOutcome } from '../session/terms';

export const REVIEW_OUTCOMES: Record<ReviewOutcome, { name: string; meaning: string }> = {
  confirmed: { name: 'Confirmed', meaning: 'The decision held up, and stands.' },
  revised: { name: 'Revised', meaning: 'It stands in part, and had to be changed.' },
  reversed: { name: 'Reversed', meaning: 'It was undone.' },
  inconclusive: { name: 'Inconclusive', meaning: 'There is no telling yet.' },
};

export const ACTION_STATUSES: Record<ActionStatus, string> = {
  open: 'Open',
  done: 'Done',
  dropped: 'Dropped',
};

/** Of an objection. */
export const CAME_TRUE: Record<Happened, string> = {
  yes: 'Came true',
  no: 'Did not come true',
  unclear: 'Unclear',
};

/** Of the expected result, or of what would have changed a mind. */
export const HAPPENED: Record<Happened, string> = {
  yes: 'Happened',
  no: 'Did not happen',
  unclear: 'Unclear',
};
