import { ModelName, READING_TOKENS, type Provider } from '@council/engine';
import { z } from 'zod';
import type { Connections } from '../connection';
import { baseUrlProblem } from '../network/base-url';
import { KEY_PATTERN } from '../network/transport';
import { readVariables, variable, type Env } from './variables';

/** The one variable without which a provider is not set up. */
export const REQUIRED_VARIABLE = {
  openai: 'OPENAI_API_KEY',
  anthropic: 'ANTHROPIC_API_KEY',
  gemini: 'GEMINI_API_KEY',
  compatible: 'COUNCIL_COMPATIBLE_URL',
} as const satisfies Record<Provider, string>;

const Key = variable(z.string().regex(KEY_PATTERN, 'must be plain ASCII with no spaces'));

const BaseUrl = variable(
  z.string().superRefine((url, context) => {
    const problem = baseUrlProblem(url);
    if (problem) context.addIssue(problem);
  }),
);

const Environment = z.object({
  OPENAI_API_KEY: Key,
  OPENAI_BASE_URL: BaseUrl,
  ANTHROPIC_API_KEY: Key,
  ANTHROPIC_BASE_URL: BaseUrl,
  GEMINI_API_KEY: Key,
  GEMINI_BASE_URL: BaseUrl,
  COUNCIL_COMPATIBLE_URL: BaseUrl,
  COUNCIL_COMPATIBLE_KEY: Key,
  COUNCIL_COMPATIBLE_MODEL: variable(
    z
      .string()
      .transform((id) => id.replace(/^compatible\//, ''))
      .refine(
        (id) => ModelName.safeParse(`compatible/${id}`).success,
        'must be a model id, such as llama3.2',
      ),
  ),
  MODEL_CONTEXT_TOKENS: variable(
    z
      .string()
      .regex(/^[1-9]\d{3,8}$/, 'must be a whole number of at least 1000, in digits only')
      .transform(Number),
  ),
});

/** The longest brief from which any provider's model is asked to read facts. */
export const readingTokensFromEnv = (env: Env): number =>
  readVariables(Environment, env).MODEL_CONTEXT_TOKENS ?? READING_TOKENS;

export function connectionsFromEnv(env: Env): Connections {
  const data = readVariables(Environment, env);
  const connections: Connections = {};
  for (const [provider, key, baseUrl] of [
    ['openai', data.OPENAI_API_KEY, data.OPENAI_BASE_URL],
    ['anthropic', data.ANTHROPIC_API_KEY, data.ANTHROPIC_BASE_URL],
    ['gemini', data.GEMINI_API_KEY, data.GEMINI_BASE_URL],
  ] as const) {
    if (key) connections[provider] = { provider, key, baseUrl };
  }
  if (data.COUNCIL_COMPATIBLE_URL) {
    connections.compatible = {
      provider: 'compatible',
      baseUrl: data.COUNCIL_COMPATIBLE_URL,
      key: data.COUNCIL_COMPATIBLE_KEY,
      defaultModel: data.COUNCIL_COMPATIBLE_MODEL,
      contextTokens: data.MODEL_CONTEXT_TOKENS,
    };
  }
  return connections;
}
