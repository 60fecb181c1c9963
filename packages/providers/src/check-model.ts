import type { Failure, Model, ModelRequest, Usage } from '@council/engine';

export interface ModelCheck {
  usage?: Usage;
  cost: number | null;
  failure?: Failure;
}

const DEADLINE_SECONDS = 60;

const REQUEST: ModelRequest = {
  system: 'This is a test of the connection.',
  history: [],
  prompt: 'Reply with this JSON and nothing else: {"ok":true}',
  schema: {
    name: 'check',
    json: {
      type: 'object',
      properties: { ok: { type: 'boolean' } },
      required: ['ok'],
      additionalProperties: false,
    },
  },
  // Room for a model that reasons before it answers.
  maxOutputTokens: 1024,
};

/** No token is shorter than a character. */
export const worstCostOfCheck = (model: Model): number | null =>
  model.cost({ input: JSON.stringify(REQUEST).length, output: REQUEST.maxOutputTokens });

/** Makes one tiny real generation. Listing models would not show that an account is empty. */
export async function checkModel(model: Model): Promise<ModelCheck> {
  const signal = AbortSignal.timeout(DEADLINE_SECONDS * 1000);
  const { text, usage, failure } = await model.call(REQUEST, { signal, onText() {} });
  const late = { cause: 'stalled', detail: `No answer in ${DEADLINE_SECONDS} seconds.` } as const;
  const unreported = text === '' ? 0 : worstCostOfCheck(model);
  return {
    usage,
    cost: usage ? model.cost(usage) : unreported,
    failure: failure?.cause === 'aborted' ? late : failure,
  };
}
