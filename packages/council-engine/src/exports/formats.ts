import { z } from 'zod';
import type { SignedLog } from '../log/stored-event';
import type { SessionState } from '../session/state';
import type { Detail } from '../session/terms';
import { toAdr } from './adr';
import { CALENDAR } from './calendar';
import type { Listing } from './listing';
import { toMarkdown } from './markdown';
import type { RecordUrl } from './references';
import { ACTIONS, BALLOTS, DECISIONS } from './tables';
import { toTranscript } from './transcript';

/** The formats that can hold many sessions. */
export const ListFormat = z.enum(['decisions', 'ballots', 'actions', 'calendar']);
export type ListFormat = z.infer<typeof ListFormat>;

export const ExportFormat = z.enum(['markdown', 'adr', 'transcript', 'log', ...ListFormat.options]);
export type ExportFormat = z.infer<typeof ExportFormat>;

export const LISTINGS: Record<ListFormat, Listing> = {
  decisions: DECISIONS,
  ballots: BALLOTS,
  actions: ACTIONS,
  calendar: CALENDAR,
};

/** One session as a file. Every format is written from what `readRecord` gives, so their figures agree. */
export function exportAs(
  format: ExportFormat,
  { log, state }: { log: SignedLog; state: SessionState },
  recordUrl: RecordUrl,
  detail: Detail = 'all',
): string {
  switch (format) {
    case 'markdown':
      return toMarkdown(state, detail, recordUrl);
    case 'adr':
      return toAdr(state, recordUrl);
    case 'transcript':
      return JSON.stringify(toTranscript(state), null, 2);
    case 'log':
      return JSON.stringify(log);
    default: {
      const { head, entries, foot } = LISTINGS[format];
      return head + entries(state, recordUrl) + foot;
    }
  }
}
