import { REVIEW_OUTCOMES, type Problem } from '@council/engine/view';
import { useSearchParams } from 'next/navigation';
import type { Inputs } from '@/api/trpc';

export type Filter = NonNullable<Inputs['sessions']['list']['filter']>;

export const FILTER_NAMES: Record<keyof Filter, string> = {
  q: 'Search',
  status: 'Status',
  outcome: 'Outcome',
  council: 'Council',
  protocol: 'Protocol',
  person: 'Person',
  tag: 'Tag',
  from: 'From',
  to: 'To',
  review: 'Review',
  mark: 'Mark',
};

export const STATUSES: Record<NonNullable<Filter['status']>, string> = {
  open: 'Not ended',
  signed: 'Decided',
  override: 'Override',
  'not-signed': 'Not signed',
  'no-decision': 'No decision',
  'closed-early': 'Closed early',
  failed: 'Failed',
};

export const OUTCOMES = { ...REVIEW_OUTCOMES, unreviewed: { name: 'Not reviewed yet' } };

/** The server's words go on from the name of the field: "Search has 300 characters…". */
export function describeProblem({ field, message }: Problem): string {
  const named = Object.entries(FILTER_NAMES).find(([name]) => field === `filter.${name}`);
  return `${named?.[1] ?? 'The page'} ${message}.`;
}

type Values = Record<string, string | undefined>;

function queryOf(values: Values): string {
  const given = Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : '';
}

export const libraryHref = (workspaceId: string, values: Filter & { page?: string } = {}): string =>
  `/w/${workspaceId}/library${queryOf(values)}`;

/** Changes these parameters of the page's URL, and leaves the others. An empty value lifts one. */
export function changeAddress(changes: Values): void {
  const now = Object.fromEntries(new URLSearchParams(location.search));
  history.pushState(null, '', location.pathname + queryOf({ ...now, ...changes }));
}

const change = (changes: Partial<Record<keyof Filter, string>>) =>
  changeAddress({ ...changes, page: '' });

const clear = () => change(Object.fromEntries(Object.keys(FILTER_NAMES).map((name) => [name, ''])));

/** The page's filter, which lives in its URL. The server checks the values, and names any at fault. */
export function useFilter() {
  const given = [...useSearchParams()].filter(
    ([name, value]) => Object.hasOwn(FILTER_NAMES, name) && value.trim(),
  );
  const filter: Filter = Object.fromEntries(given);
  return { filter, isFiltered: given.length > 0, change, clear };
}
