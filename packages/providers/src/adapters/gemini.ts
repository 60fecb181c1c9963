import type { ModelRequest } from '@council/engine';
import { GoogleGenAI, type FinishReason, type GenerateContentConfig } from '@google/genai';
import { CallError } from '../call/call-error';
import type { Transport } from '../network/transport';
import { isBilledPerCall } from '../search/terms';
import { ending, type Adapter, type Endings } from './adapter';
import { hasText, userText } from './user-turn';

const ENDINGS: Endings<`${FinishReason}`> = {
  STOP: 'done',
  MAX_TOKENS: 'out-of-tokens',
  CONTINUATION: 'out-of-tokens',
  SAFETY: 'refused',
  RECITATION: 'refused',
  LANGUAGE: 'refused',
  BLOCKLIST: 'refused',
  PROHIBITED_CONTENT: 'refused',
  SPII: 'refused',
  TOO_MANY_TOOL_CALLS: 'invalid-reply',
};

/** The SDK puts the id in the URL's path as it is. */
const MODEL_ID = /^[\w-]+([./][\w-]+)*$/;

/** These generate content, but not text. */
const NOT_FOR_TURNS = /image|audio|banana|lyria/;

/** These all think, and send nothing meanwhile unless asked to. An earlier one may reject the request. */
const THINKS = /^gemini-[3-9]/;

const client = ({ baseURL, apiKey, fetch }: Transport) =>
  new GoogleGenAI({
    apiKey,
    // Left unsaid, the environment could turn this into a Vertex client.
    vertexai: false,
    apiVersion: 'v1beta',
    httpOptions: { baseUrl: baseURL, fetch },
  });

export const gemini: Adapter = {
  async *stream(transport, model, request, abortSignal) {
    if (!MODEL_ID.test(model)) throw new CallError('unknown-model', 'That is no Gemini model id.');
    const chunks = await client(transport).models.generateContentStream({
      model,
      contents: [{ role: 'user', parts: [{ text: userText(request) }] }],
      config: {
        ...(hasText(request.system) && { systemInstruction: request.system }),
        ...searchOrSchema(request),
        ...(THINKS.test(model) && { thinkingConfig: { includeThoughts: true } }),
        maxOutputTokens: request.maxOutputTokens,
        automaticContinuation: false,
        abortSignal,
      },
    });

    const billed = new Set<string>();
    for await (const { candidates, promptFeedback, usageMetadata: counts } of chunks) {
      const candidate = candidates?.[0];
      for (const { text = '', thought } of candidate?.content?.parts ?? []) {
        yield { type: thought ? 'reasoning' : 'text', text };
      }
      const { webSearchQueries = [], groundingChunks = [] } = candidate?.groundingMetadata ?? {};
      // Each distinct query is charged for, and a later chunk may repeat it.
      for (const query of webSearchQueries.filter(hasText)) {
        const charge = isBilledPerCall(model) ? model : query;
        if (!billed.has(charge)) yield { type: 'search' };
        billed.add(charge);
      }
      yield {
        type: 'pages',
        pages: groundingChunks.map(({ web }) => ({ url: web?.uri, title: web?.title })),
      };
      if (counts?.promptTokenCount !== undefined) {
        yield {
          type: 'usage',
          usage: {
            input: counts.promptTokenCount,
            output: (counts.candidatesTokenCount ?? 0) + (counts.thoughtsTokenCount ?? 0),
            cacheRead: counts.cachedContentTokenCount,
          },
        };
      }
      if (promptFeedback?.blockReason) {
        const detail = `The prompt was blocked with "${promptFeedback.blockReason}".`;
        yield { type: 'end', failure: { cause: 'refused', detail } };
      }
      if (candidate?.finishReason) yield ending(ENDINGS, candidate.finishReason);
    }
  },

  async *list(transport, abortSignal) {
    const models = await client(transport).models.list({ config: { pageSize: 1000, abortSignal } });
    for await (const { name = '', supportedActions } of models) {
      if (supportedActions?.includes('generateContent') === false) continue;
      if (!NOT_FOR_TURNS.test(name)) yield name.replace(/^models\//, '');
    }
  },
};

/**
 * Before Gemini 3, a search beside a schema is rejected. Since then it is allowed, but has been
 * reported to bring no sources, and they are what the search is for.
 */
function searchOrSchema({ search, schema: { name, json } }: ModelRequest): GenerateContentConfig {
  if (search) return { tools: [{ googleSearch: {} }] };
  return {
    responseMimeType: 'application/json',
    // The order is stated so that the speech comes first, and streams.
    responseJsonSchema: withoutMaxItems({
      title: name,
      ...json,
      propertyOrdering: Object.keys(json.properties ?? {}),
    }),
  };
}

/**
 * Gemini documents the keyword, but has been reported to reject a schema whose bounded lists add up
 * past an unpublished size. The prompt still has the bounds.
 */
function withoutMaxItems(schema: object): unknown {
  return JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    key === 'maxItems' ? undefined : value,
  );
}
