import { checkForm } from '../lobby/check-form';
import type { ModelRequest } from './model';
import { paragraphs } from './quote';
import { replyTerms } from './reply-terms';

/** The call that tests a model, wherever it is made. It holds none of a session's text. */
export function checkRequest(contextTokens: number): ModelRequest {
  const { format, ...terms } = replyTerms(checkForm, checkForm.schema(), contextTokens);
  return {
    system: 'This is a test of the connection.',
    history: [],
    prompt: paragraphs(checkForm.instruction(), format),
    ...terms,
    once: true,
  };
}
