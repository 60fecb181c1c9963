import {
  formatCost,
  Plan,
  planOf,
  plural,
  PROVIDER_NAMES,
  providersIn,
  READING_TOKENS,
  setUpOf,
  whyUnreadable,
  type Supply,
} from '@council/engine/view';
import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { useFormContext, useWatch } from 'react-hook-form';
import { useDebounce } from 'use-debounce';
import { useTRPC, type Outputs } from '@/api/trpc';
import { previewOf, readingOf } from '@/councils/preview';
import { useWorkspace } from '@/workspace/use-workspace';
import { attendanceOf, statedFacts, type FormValues } from './form-values';
import { toFraming } from './framing-value';

type Figures = Outputs['councils']['estimate'];

const PAUSE_MS = 300;
const DEGRADED_POLL_MS = 15_000;

/** Calls, cost and providers. The providers are worked out here, so that they are never out of date. */
export function Estimate({ supply }: { supply: Supply }) {
  const { workspaceId } = useWorkspace();
  const trpc = useTRPC();
  const { control } = useFormContext<FormValues>();
  const { plan, cap, isSound, isCeiling, isUnreadable } = useWatch({
    control,
    compute(values: FormValues) {
      const framing = toFraming(values.framing);
      const { read } = readingOf(values.council, framing);
      const facts = statedFacts(values, supply);
      const draft = { ...read, ...framing, question: read.question, facts };
      const isRead =
        !facts && previewOf(values.council, supply, framing).rules?.model !== undefined;
      return {
        plan: planOf(draft, { ...attendanceOf(values), ...supply }),
        cap: read.costCap,
        // Only the server can tell which rules fire, and so which seats explain.
        isCeiling: read.protocol.ruleSet !== undefined,
        isUnreadable:
          isRead && whyUnreadable(draft, supply.readingTokens ?? READING_TOKENS) !== undefined,
        isSound: setUpOf(values.council.protocol).settings.safeParse(read.settings).success,
      };
    },
  });
  const [atRest] = useDebounce(plan, PAUSE_MS);
  const settled = isSound ? Plan.safeParse(atRest).data : undefined;
  const { data, error } = useQuery(
    trpc.councils.estimate.queryOptions(settled ? { workspaceId, plan: settled } : skipToken, {
      placeholderData: keepPreviousData,
    }),
  );
  const connected = useQuery(trpc.models.available.queryOptions({ workspaceId })).data?.providers;
  const { data: degraded = [] } = useQuery(
    trpc.models.degraded.queryOptions({ workspaceId }, { refetchInterval: DEGRADED_POLL_MS }),
  );

  const providers = providersIn(plan);
  const missing = providers.filter((provider) => connected && !connected.includes(provider));
  const figures = settled && data;
  const warnings = [
    ...missing.map((provider) => `${PROVIDER_NAMES[provider]} is not connected.`),
    ...providers
      .filter((provider) => degraded.includes(provider))
      .map(
        (provider) => `${PROVIDER_NAMES[provider]} is degraded: it failed within the last minute.`,
      ),
    ...(isUnreadable
      ? [
          'The brief is too long to read facts from, and is never cut: shorten it, or state the facts.',
        ]
      : []),
    ...(figures?.tooSmall.map((model) => `The brief is too long for ${model}.`) ?? []),
    ...(figures?.searchless.map((model) => `${model} cannot search the web.`) ?? []),
    ...(figures && cap !== undefined && figures.cost > cap * 1e6
      ? ['The estimate is over the cost cap.']
      : []),
  ];

  const maySearch = plan.loads.some(
    ({ model, searching }) => searching > 0 && !figures?.searchless.includes(model),
  );

  function headline(): string {
    if (!settled) return 'No estimate until the settings and models are valid.';
    if (error) return 'The estimate could not be fetched.';
    return figures ? describe(figures, isCeiling) : 'Estimating…';
  }

  return (
    <section aria-label="Estimate" className="min-w-0 space-y-0.5 text-xs text-soft">
      <p className="font-medium text-ink">{headline()}</p>
      {warnings.length > 0 && <p className="text-warn">{warnings.join(' ')}</p>}
      <p>
        {providers.length > 0
          ? `The question, the brief and the turns go to: ${providers.map((provider) => PROVIDER_NAMES[provider]).join(', ')}.`
          : 'No text leaves this server.'}
        {maySearch && ' A web search may see them too.'}
      </p>
    </section>
  );
}

function describe({ calls, cost, unpriced }: Figures, isCeiling: boolean): string {
  if (calls === 0) return 'No model calls, and no cost.';
  const lead = `Estimate: ${isCeiling ? 'up to ' : ''}${plural(calls, 'model call')}`;
  const amount = formatCost(cost).replace(/^\$/, 'roughly $');
  if (unpriced.length === 0) return `${lead}, ${amount}.`;
  const unknown = `the price of ${new Intl.ListFormat('en-GB').format(unpriced)} is unknown`;
  return cost > 0 ? `${lead}; ${unknown}, and the rest is ${amount}.` : `${lead}; ${unknown}.`;
}
