import { createEvents, type DateArray, type EventAttributes } from 'ics';
import { reviewDue } from '../follow-up/reviews';
import { clip } from '../input/text';
import { paragraphs } from '../models/quote';
import { caveatOf } from '../record/caveat';
import { emptyChairsLine } from '../record/empty-chairs';
import { personName } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Listing } from './listing';
import { printable } from './printable';
import type { RecordUrl } from './references';

const TITLE_CHARACTERS = 120;

function calendarOf(events: EventAttributes[]): string {
  const { error, value } = createEvents(events, { productId: '-//Council//Council//EN' });
  if (!value) throw new Error('A calendar could not be written.', { cause: error });
  return value;
}

const foot = 'END:VCALENDAR\r\n';
const head = calendarOf([]).slice(0, -foot.length);

/** What is still to come: a decision's next review, and its open actions. */
export const CALENDAR: Listing = {
  head,
  entries: (state, recordUrl) =>
    calendarOf(eventsOf(state, recordUrl)).slice(head.length, -foot.length),
  foot,
};

function eventsOf(state: SessionState, recordUrl: RecordUrl): EventAttributes[] {
  const { id, seq, question, decision, vote, actions } = state;
  if (!decision) return [];
  const notices = [emptyChairsLine(state), caveatOf(state)?.statement];
  const event = (key: string, day: string, title: string, ...details: string[]) =>
    ({
      // With these two, a calendar that imports a later file moves the event rather than doubling it.
      uid: `${id}-${key}@council`,
      sequence: seq,
      start: dateOf(day),
      // The library then writes no end, which means one day. Its duration of a day, P1DT, is not valid.
      end: dateOf(day),
      transp: 'TRANSPARENT',
      title: clip(printable(title).replace(/\s+/g, ' '), TITLE_CHARACTERS),
      description: printable(
        paragraphs(
          ...notices,
          ...details,
          `Question: ${question}`,
          `Decision: ${vote?.motion}`,
          recordUrl(id),
        ),
      ),
    }) satisfies EventAttributes;

  const due = reviewDue(state);
  const expected = `Expected result: ${decision.expectedResult}`;
  return [
    ...(due ? [event('review', due, `Review: ${question}`, expected)] : []),
    ...actions.flatMap(({ text, ownerId, due: day, status }, at) => {
      const owner = personName(state, ownerId);
      const details = [`Action: ${text}`, `Owner: ${owner}`];
      return status === 'open'
        ? event(`action-${at + 1}`, day, `${owner}: ${text}`, ...details)
        : [];
    }),
  ];
}

function dateOf(day: string): DateArray {
  const date = new Date(day);
  return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
}
