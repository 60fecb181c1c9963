import type { Failure, ModelName, ModelRequest, Usage } from '@council/engine';
import type { Connections } from './connection';
import { openModel } from './open-model';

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

/** Makes one tiny real generation. Listing models would not show that an account is empty. */
export async function checkModel(name: ModelName, connections: Connections): Promise<ModelCheck> {
  const model = openModel(name, connections);
  const signal = AbortSignal.timeout(DEADLINE_SECONDS * 1000);
  const { usage, failure } = await model.call(REQUEST, { signal, onText() {} });
  const late = { cause: 'stalled', detail: `No answer in ${DEADLINE_SECONDS} seconds.` } as const;
  return {
    usage,
    cost: usage ? model.cost(usage) : null,
    failure: failure?.cause === 'aborted' ? late : failure,
  };
}
