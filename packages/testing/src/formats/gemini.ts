import { z } from 'zod';
import { data, JsonObject, QUERY, TextBlocks, titleOf, type Format } from './format';

const Content = z.object({ parts: TextBlocks });
const Body = z.object({
  systemInstruction: Content.optional(),
  contents: z.array(Content),
  tools: z.array(JsonObject).default([]),
  generationConfig: z
    .object({ maxOutputTokens: z.int().optional(), responseJsonSchema: JsonObject.optional() })
    .optional(),
});

const GENERATE_PATH = /^\/v1beta\/models\/(.+):streamGenerateContent$/;
const FINISH_REASONS = { done: 'STOP', 'out-of-tokens': 'MAX_TOKENS', refusal: 'SAFETY' };

const error = (code: number, status: string, message: string, details?: object[]) => ({
  status: code,
  body: { error: { code, message, status, details } },
});
const badRequest = (message: string) => error(400, 'INVALID_ARGUMENT', message);
const overloaded = error(503, 'UNAVAILABLE', 'The model is overloaded.');
const listed = (id: string, method: string) => ({
  name: `models/${id}`,
  supportedGenerationMethods: [method],
});

export const gemini: Format = {
  key: (headers) => headers['x-goog-api-key']?.toString(),
  generatePath: GENERATE_PATH,
  listPath: '/v1beta/models',

  read(json, path) {
    const body = Body.parse(json);
    const schema = body.generationConfig?.responseJsonSchema;
    return {
      model: path.replace(GENERATE_PATH, '$1'),
      system: body.systemInstruction?.parts ?? [],
      messages: body.contents.map(({ parts }) => parts),
      schemaName: titleOf(schema),
      schema,
      maxOutputTokens: body.generationConfig?.maxOutputTokens,
      search: body.tools.some((tool) => 'googleSearch' in tool),
    };
  },

  list: (query) =>
    query.has('pageToken')
      ? { models: [listed('gemini-2.5-pro', 'generateContent')] }
      : {
          models: [listed('gemini-3.8-flash', 'generateContent'), listed('aqa', 'generateAnswer')],
          nextPageToken: 'next',
        },

  badRequest,

  faults: ({ model }) => ({
    'bad-key': error(400, 'INVALID_ARGUMENT', 'API key not valid.', [
      { '@type': 'type.googleapis.com/google.rpc.ErrorInfo', reason: 'API_KEY_INVALID' },
    ]),
    'no-credit': error(429, 'RESOURCE_EXHAUSTED', 'Your prepayment credits are depleted.'),
    'unknown-model': error(404, 'NOT_FOUND', `models/${model} is not found.`),
    // The same words that OpenAI uses for an account without credit.
    'rate-limited': error(
      429,
      'RESOURCE_EXHAUSTED',
      'You exceeded your current quota, please check your plan and billing details.',
    ),
    'server-error': overloaded,
    'context-full': badRequest(
      'The input token count (1100000) exceeds the maximum number of tokens allowed (1048576).',
    ),
  }),

  stream(modelVersion, promptTokenCount) {
    let thought = false;
    let grounding: object | undefined;
    const chunk = (part: object, finishReason?: string, counts?: object) =>
      data({
        candidates: [
          {
            index: 0,
            content: { role: 'model', parts: [part] },
            finishReason,
            groundingMetadata: finishReason && grounding,
          },
        ],
        usageMetadata: { promptTokenCount, ...counts },
        modelVersion,
      });
    return {
      start: () => '',
      reasoning(text) {
        thought = true;
        return chunk({ text, thought });
      },
      text: (text) => chunk({ text }),
      // Gemini tells of its searches only at the end.
      search(sources) {
        const groundingChunks = sources.map(({ url, title }) => ({ web: { uri: url, title } }));
        grounding = { webSearchQueries: [QUERY], groundingChunks };
        return '';
      },
      end(ending, { output }) {
        const thoughtsTokenCount = thought ? Math.ceil(output / 2) : 0;
        return chunk({ text: '' }, FINISH_REASONS[ending], {
          candidatesTokenCount: output - thoughtsTokenCount,
          thoughtsTokenCount,
        });
      },
      error: () => data(overloaded.body),
    };
  },
};
