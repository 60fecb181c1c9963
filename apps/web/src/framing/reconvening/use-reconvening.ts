import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { useState } from 'react';
import { faultOf } from '@/api/faults';
import { useTRPC, type Outputs } from '@/api/trpc';
import { findSource, firstPreset, type Councils } from '@/councils/use-councils';
import { useWorkspace } from '@/workspace/use-workspace';
import { withSource, type FormValues } from '../form-values';

type Earlier = Outputs['followUp']['reconvening'];

export interface Reconvening {
  earlier?: Earlier;
  fault?: string;
}

/** The decision that `?reconvene=ID` names, or why there is none. Undefined until that is known. */
export function useReconvening(): Reconvening | undefined {
  const { workspaceId } = useWorkspace();
  // Kept, because the form clears the address.
  const [supersedes] = useState(useSearchParams().get('reconvene') ?? '');
  const { data, error, isFetched } = useQuery(
    useTRPC().followUp.reconvening.queryOptions(
      { workspaceId, supersedes },
      {
        enabled: supersedes !== '',
        gcTime: 0,
        refetchOnWindowFocus: false,
        refetchOnReconnect: false,
      },
    ),
  );
  if (supersedes !== '' && !isFetched) return undefined;
  return { earlier: data, fault: error ? faultOf(error).message : undefined };
}

/** The same question before the same council, if the workspace still has it, with the decision as its brief. */
export function withDecision(values: FormValues, councils: Councils, earlier: Earlier): FormValues {
  const { id, question, brief, options, criteria, councilName, protocol } = earlier;
  const same = [...councils.saved, ...councils.presets].find(
    ({ council }) => council.name === councilName && council.protocol === protocol,
  );
  const from = findSource(councils, values.sourceId) ?? councils.first;
  return {
    ...withSource(values, from, same ?? firstPreset(councils, protocol)),
    framing: {
      question,
      brief,
      criteria,
      options: options.length > 0 ? options : ['', ''],
      attachments: [],
    },
    facts: {},
    unattended: false,
    supersedes: { id, question },
  };
}
