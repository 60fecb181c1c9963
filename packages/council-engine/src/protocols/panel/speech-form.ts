import { inARound, speechFormOf } from '../../floor/speech-form';
import { quote } from '../../models/quote';
import type { SessionState } from '../../session/state';
import { terminationOf } from './settings';

function howToClose(state: SessionState): string | undefined {
  const termination = terminationOf(state);
  if (termination.type === 'keyword') {
    return `Stating ${quote('keyword', termination.keyword)} in a sentence of its own ends the discussion. Do so only when you mean it.`;
  }
  if (termination.type === 'consensus' && termination.keywords) {
    const phrases = termination.keywords.map((phrase) => quote('keyword', phrase)).join(' or ');
    return `If you are ready to settle on what has been proposed, state ${phrases}.`;
  }
  return undefined;
}

export const speechForm = speechFormOf('speech', (state, turn) => [
  ...inARound(state, turn),
  howToClose(state),
]);
