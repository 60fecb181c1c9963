import type { Provider } from '@council/engine';
import type { Adapter } from './adapter';

/** An SDK is loaded on its first use, so that a start pays for none of them. */
export const loadAdapter: Record<Provider, () => Promise<Adapter>> = {
  openai: async () => (await import('./openai')).openai,
  anthropic: async () => (await import('./anthropic')).anthropic,
  gemini: async () => (await import('./gemini')).gemini,
  compatible: async () => (await import('./compatible')).compatible,
};
