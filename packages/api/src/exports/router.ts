import { Bookmark, SessionFilter, walkSessions } from '@council/db';
import {
  ANYONE,
  DamagedLog,
  Detail,
  exportAs,
  ExportFormat,
  ListFormat,
  LISTINGS,
  readRecord,
} from '@council/engine';
import { inSession, inWorkspace, router } from '../access/procedures';
import { indexBeforeSearch } from '../sessions/indexing';
import type { Site } from '../access/site';

/** Each session's log is read and verified, so a page is kept short enough for any proxy's patience. */
export const SESSIONS_IN_A_PAGE = 50;

const recordUrlAt = (site: Site) => (sessionId: string) => site.link(`/s/${sessionId}/record`);

/** A file gets passed on, so it holds nothing private to whoever asked for it. */
export const exportsRouter = router({
  session: inSession('read', { format: ExportFormat, detail: Detail.optional() }).query(
    async ({ ctx, input: { sessionId, format, detail } }) =>
      exportAs(format, await readRecord(ctx, sessionId, ANYONE), recordUrlAt(ctx.site), detail),
  ),

  /** A page of one file for all that pass the filter. The file is every page's `text`, in order. */
  library: inWorkspace('read', {
    format: ListFormat,
    filter: SessionFilter.default({}),
    after: Bookmark.optional(),
  }).query(async ({ ctx, input: { workspaceId, format, filter, after } }) => {
    const reader = { workspaceId, personId: ctx.personId };
    if (filter.q && !after) await indexBeforeSearch(ctx, workspaceId);
    const page = { after, take: SESSIONS_IN_A_PAGE };
    const sessions = await walkSessions(ctx.prisma, reader, filter, page);
    const next = sessions[SESSIONS_IN_A_PAGE - 1];

    const { head, entries, foot } = LISTINGS[format];
    const damaged: string[] = [];
    let body = '';
    for (const { id } of sessions) {
      try {
        body += entries((await readRecord(ctx, id, ANYONE)).state, recordUrlAt(ctx.site));
      } catch (error) {
        // One bad log must not keep a workspace from all its others.
        if (!(error instanceof DamagedLog)) throw error;
        damaged.push(id);
      }
    }
    const text = (after ? '' : head) + body + (next ? '' : foot);
    return { text, hasEntries: body !== '', read: sessions.length, damaged, next };
  }),
});
