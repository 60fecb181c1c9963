import { Bookmark, OutcomeFacet, SessionFilter } from '@council/db';
import { Detail, ExportFormat, ListFormat, PROTOCOLS } from '@council/engine';
import { z } from 'zod';
import { Page, pageAfter, PAGING } from './paging';
import { inSession, inWorkspace } from './procedures';
import { Phase, Status, urlOf } from './session';

const { q, from, to, council, person } = SessionFilter.shape;

/** The library's filters, but for a mark, which is a chart's own link to the sessions behind it. */
const Filter = SessionFilter.omit({ mark: true }).extend({
  q: q
    .unwrap()
    .describe('Words that must all be there, "a phrase", or -word to leave out.')
    .optional(),
  from: from.unwrap().describe('The first day on which it was opened, in UTC.').optional(),
  to: to.unwrap().describe('The last such day.').optional(),
  council: council.unwrap().describe('Its name, exactly as a session gives it.').optional(),
  protocol: z.enum(PROTOCOLS.map(({ id }) => id)).optional(),
  person: person
    .unwrap()
    .describe('The id or the whole name of someone who had a part.')
    .optional(),
});

export const Search = Filter.extend({ page: Page });

export const Found = z.object({
  sessions: z.array(
    z.object({
      id: z.string(),
      url: z.url(),
      question: z.string(),
      council: z.string().nullable(),
      protocol: z.string(),
      openedAt: z.iso.datetime(),
      phase: Phase,
      status: Status,
      motion: z.string().nullable(),
      outcome: OutcomeFacet.nullable().describe('What the latest review of its decision found.'),
      tags: z.array(z.string()),
      excerpts: z
        .array(z.object({ kind: z.string(), speaker: z.string().nullable(), text: z.string() }))
        .describe('Where else than in the question and the motion `q` was found.'),
    }),
  ),
  ...PAGING,
});

export const searchSessions = inWorkspace('read', Search)
  .meta({ openapi: { method: 'GET', path: '/sessions', summary: 'List or search sessions' } })
  .output(Found)
  .query(async ({ ctx, input: { page, ...filter } }) => {
    const { workspaceId } = ctx.bearer;
    const { sessions, total, pages } = await ctx.app.sessions.list({ workspaceId, filter, page });
    return {
      sessions: sessions.map((session) => ({
        ...session,
        url: urlOf(ctx.site, session.id),
        council: session.councilName,
        openedAt: session.openedAt.toISOString(),
        phase: Phase.parse(session.phase),
        status: Status.parse(session.status),
        excerpts: session.found.excerpts.map(({ kind, speaker, runs }) => {
          return { kind, speaker, text: runs.map(({ text }) => text).join('') };
        }),
      })),
      total,
      nextPage: pageAfter(page, pages),
    };
  });

export const MEDIA_TYPES: Record<ExportFormat, string> = {
  markdown: 'text/markdown',
  adr: 'text/markdown',
  transcript: 'application/json',
  log: 'application/json',
  decisions: 'text/csv',
  ballots: 'text/csv',
  actions: 'text/csv',
  calendar: 'text/calendar',
};

export const FileToSend = z.object({ mediaType: z.string(), text: z.string() });

export const exportSession = inSession('read', {
  format: ExportFormat.default('markdown'),
  detail: Detail.default('all').describe('How much `markdown` holds.'),
})
  .meta({
    sendsFile: true,
    openapi: { method: 'GET', path: '/sessions/{sessionId}/export', summary: 'Export a session' },
  })
  .output(FileToSend)
  .query(async ({ ctx, input }) => ({
    mediaType: MEDIA_TYPES[input.format],
    text: await ctx.app.exports.session(input),
  }));

const Cursor = z.string().transform((cursor, context) => {
  const [, openedAt, id] = /^(0|[1-9]\d*)\.(.*)$/.exec(cursor) ?? [];
  const bookmark = Bookmark.safeParse({ openedAt: Number(openedAt), id }).data;
  if (!bookmark) context.addIssue('must be the `nextCursor` of an earlier page');
  return bookmark ?? z.NEVER;
});

export const exportSessions = inWorkspace(
  'read',
  Filter.extend({ format: ListFormat, cursor: Cursor.optional() }),
)
  .meta({ openapi: { method: 'GET', path: '/export', summary: 'Export many sessions' } })
  .output(
    z.object({
      text: z.string().describe('The file is every page’s, in order.'),
      damaged: z.array(z.string()).describe('Sessions left out, since their logs do not verify.'),
      nextCursor: z.string().nullable().describe('Null on the last page.'),
    }),
  )
  .query(async ({ ctx, input: { format, cursor: after, ...filter } }) => {
    const { workspaceId } = ctx.bearer;
    const { next, ...page } = await ctx.app.exports.library({ workspaceId, format, filter, after });
    return { ...page, nextCursor: next ? `${next.openedAt}.${next.id}` : null };
  });
