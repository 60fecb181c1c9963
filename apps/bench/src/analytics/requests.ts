import type { SessionFilter } from '@council/db';
import { Chart, Grouping } from '@council/engine';
import type { Client } from '../rig/client';

/** Gives how many things came back, so that an empty answer cannot pass for a fast one. */
export type Request = (api: Client, workspaceId: string) => Promise<number>;

const list =
  (filter: SessionFilter): Request =>
  async (api, workspaceId) =>
    (await api.sessions.list.query({ workspaceId, filter })).sessions.length;

const named = <T extends string>(names: readonly T[], entry: (name: T) => [string, Request]) =>
  Object.fromEntries(names.map(entry));

/** Whatever a manager's pages ask for, over the whole history. */
export const REQUESTS: Record<string, Request> = {
  Library: list({}),
  'Library, filtered': list({ tag: 'pricing', outcome: 'confirmed' }),
  'Library, behind a bar': list({ mark: 'outcomes:reversed' }),
  'Library, the filters’ choices': async (api, workspaceId) =>
    (await api.sessions.filterChoices.query({ workspaceId })).tags.length,
  'Search, a word in 1 session of 26': list({ q: 'marketplace' }),
  'Search, a word in most sessions': list({ q: 'heard' }),
  'Search, three words': list({ q: 'large accounts pricing' }),
  'Search, a phrase': list({ q: '"travel times"' }),
  Precedent: async (api, workspaceId) => {
    const question = 'Do we launch usage pricing for large accounts?';
    return (await api.briefing.precedents.query({ workspaceId, question })).length;
  },
  'Chart: agreement over time': async (api, workspaceId) =>
    (await api.analytics.agreement.query({ workspaceId })).periods.length,
  ...named(Chart.options, (chart) => [
    `Chart: ${chart}`,
    async (api, workspaceId) =>
      (await api.analytics.bars.query({ workspaceId, chart })).bars.length,
  ]),
  ...named(Grouping.options, (by) => [
    `Chart: cost and failures by ${by}`,
    async (api, workspaceId) =>
      (await api.analytics.calls.query({ workspaceId, by })).groups.length,
  ]),
  ...named(Grouping.options, (by) => [
    `Chart: latency by ${by}`,
    async (api, workspaceId) =>
      (await api.analytics.latency.query({ workspaceId, by })).groups.length,
  ]),
};
