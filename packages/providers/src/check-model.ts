import { checkRequest, type Failure, type Model, type Usage } from '@council/engine';

export interface ModelCheck {
  usage?: Usage;
  cost: number | null;
  failure?: Failure;
}

const DEADLINE_SECONDS = 60;

/** No token is shorter than a character. */
export function worstCostOfCheck(model: Model): number | null {
  const request = checkRequest(model.contextTokens);
  return model.cost({ input: JSON.stringify(request).length, output: request.maxOutputTokens });
}

/** Makes one tiny real generation. Listing models would not show that an account is empty. */
export async function checkModel(model: Model): Promise<ModelCheck> {
  const signal = AbortSignal.timeout(DEADLINE_SECONDS * 1000);
  const request = checkRequest(model.contextTokens);
  const { text, usage, failure } = await model.call(request, { signal, onText() {} });
  const late = { cause: 'stalled', detail: `No answer in ${DEADLINE_SECONDS} seconds.` } as const;
  const unreported = text === '' ? 0 : worstCostOfCheck(model);
  return {
    usage,
    cost: usage ? model.cost(usage) : unreported,
    failure: failure?.cause === 'aborted' ? late : failure,
  };
}
