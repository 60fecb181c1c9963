import type { Luck } from '../luck';
import type { Matter } from '../matter';
import { debateVoices } from './debate';
import { panelVoices } from './panel';
import { planVoices } from './plan';
import { AGREE, type Voices } from './voices';

export function voicesOf(matter: Matter, people: readonly string[], luck: Luck): Voices {
  switch (matter.protocol) {
    case 'panel':
      return panelVoices(matter, people, luck);
    case 'debate':
      return debateVoices(matter);
    case 'plan':
      return planVoices(matter);
    case 'review':
      return { answers: {}, ballot: () => AGREE };
  }
}

export function answerOf(voices: Voices, form: string) {
  const answers: Voices['answers'] = {
    ...voices.answers,
    check: () => ({ ready: true }),
    ballot: voices.ballot,
  };
  const answer = answers[form];
  if (!answer) throw new Error(`The script has no answer to the form ${form}.`);
  return answer;
}
