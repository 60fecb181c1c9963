import type { ModelRequest } from '@council/engine';

export const hasText = (text: string) => text.trim() !== '';

/** The blocks of the one user turn. None is blank, since providers reject that. */
export function userBlocks({ history, prompt }: ModelRequest) {
  return {
    history: history.filter(hasText).map((passage) => `${passage}\n\n`),
    prompt: [prompt].filter(hasText),
  };
}

export function userText(request: ModelRequest): string {
  const { history, prompt } = userBlocks(request);
  return [...history, ...prompt].join('');
}
