import type { SessionState } from '../session/state';
import type { RecordUrl } from './references';

/** A file that lists one session or many. It is in parts, so that a long one can be sent a page at a time. */
export interface Listing {
  head: string;
  entries: (state: SessionState, recordUrl: RecordUrl) => string;
  foot: string;
}
