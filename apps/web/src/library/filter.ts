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

type Address = Partial<Record<keyof Filter | 'page' | 'by', string>>;

function queryOf(values: Address): string {
  const given = Object.entries(values).filter(([, value]) => value);
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : '';
}

export const libraryHref = (workspaceId: string, values: Address = {}): string =>
  `/w/${workspaceId}/library${queryOf(values)}`;

/** The page's filter, which lives in its URL. The server checks the values, and names any at fault. */
export function useFilter() {
  const params = useSearchParams();
  // How the charts are grouped is no part of the filter, and outlasts a change of it.
  const by = params.get('by') ?? undefined;
  const given = [...params].filter(
    ([name, value]) => Object.hasOwn(FILTER_NAMES, name) && value.trim(),
  );
  const filter: Filter = Object.fromEntries(given);
  const show = (values: Address) =>
    history.pushState(null, '', location.pathname + queryOf({ by, ...values }));
  return {
    filter,
    by,
    isFiltered: given.length > 0,
    /** An empty value lifts that part of the filter. */
    change: (changes: Address) => show({ ...filter, ...changes }),
    clear: () => show({}),
  };
}
