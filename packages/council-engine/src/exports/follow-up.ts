import type { BlockContent, ListItem } from 'mdast';
import type { Foresight } from '../follow-up/foresight';
import { hindsightOf, latestReview } from '../follow-up/reviews';
import { ACTION_STATUSES, CAME_TRUE, HAPPENED, REVIEW_OUTCOMES } from '../follow-up/wording';
import { dayOf } from '../input/dates';
import type { SessionRecord } from '../record/record';
import { personName } from '../session/queries';
import type { OutcomeReview, SessionState } from '../session/state';
import type { Happened } from '../session/terms';
import type { RecordUrl } from './references';
import { bullets, item, link, list, paragraph, section, strong, subsection } from './nodes';
import { speech, worded } from './speech';

export function actions(state: SessionState): BlockContent[] {
  const items = state.actions.map(({ text, ownerId, due, status }) =>
    item([
      paragraph(
        strong(`${ACTION_STATUSES[status]}.`),
        ` ${personName(state, ownerId)}, by ${due}: ${text}`,
      ),
    ]),
  );
  return section('Actions', items.length > 0 ? [bullets(items)] : []);
}

export function outcomeReview(state: SessionState): BlockContent[] {
  const review = latestReview(state);
  if (!review) return [];
  const { name, meaning } = REVIEW_OUTCOMES[review.outcome];
  const { objections, conditions } = hindsightOf(state);
  const earlier = state.reviews.slice(0, -1).map((one) => {
    const found = ` ${reviewedBy(state, one)}${one.note ? ': ' : '.'}`;
    return item(worded([strong(`${REVIEW_OUTCOMES[one.outcome].name}.`), found], one.note));
  });
  return section('Outcome review', [
    paragraph(strong(`${name}.`), ` ${meaning} ${reviewedBy(state, review)}.`),
    ...(review.note ? [speech(review.note)] : []),
    list([
      `The expected result: ${HAPPENED[review.asExpected].toLowerCase()}`,
      ...(review.againOn ? [`Review again on: ${review.againOn}`] : []),
    ]),
    ...listed('Objections', judged(objections, CAME_TRUE)),
    ...listed('What would have changed a mind', judged(conditions, HAPPENED)),
    ...listed('Earlier reviews', earlier),
  ]);
}

const reviewedBy = (state: SessionState, { by, at }: OutcomeReview) =>
  `Reviewed by ${personName(state, by)} on ${dayOf(at)}`;

const listed = (title: string, items: ListItem[]) =>
  subsection(title, items.length > 0 ? [bullets(items)] : []);

function judged(
  foreseen: (Foresight & { happened?: Happened })[],
  findings: Record<Happened, string>,
): ListItem[] {
  return foreseen.map(({ name, words, happened = 'unclear' }) =>
    item(worded([strong(`${findings[happened]}.`), ` ${name}: `], words)),
  );
}

/** The session that this one reconvened, and those that have reconvened it. */
export function lineage(
  { supersedes, successors }: SessionState,
  _record: SessionRecord,
  recordUrl?: RecordUrl,
): BlockContent[] {
  const session = (id: string) =>
    recordUrl ? link(`session ${id}`, recordUrl(id)) : `session ${id}`;
  return [
    ...(supersedes ? [paragraph('This reconvenes ', session(supersedes), '.')] : []),
    ...successors.map(({ sessionId, at }) =>
      paragraph(strong(`Reconvened on ${dayOf(at)}`), ' as ', session(sessionId), '.'),
    ),
  ];
}
