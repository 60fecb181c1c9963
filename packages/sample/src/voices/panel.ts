import { ADVISERS } from '../cast';
import type { Luck } from '../luck';
import type { PanelMatter } from '../matter';
import { AGREE, OPTION, type Side, type Voices } from './voices';

interface Part {
  opens: Side;
  closes: Side;
  reason?: string;
}

/** Where each voice starts and ends. The reasons go to people first, and none is given twice. */
function partsOf(matter: PanelMatter, people: readonly string[], { chance }: Luck) {
  const unsaid = { for: [...matter.for.reasons], against: [...matter.against.reasons] };
  const part = (holdsOut: boolean, doubts: boolean): Part => {
    const opens = holdsOut || doubts ? 'against' : 'for';
    return { opens, closes: holdsOut ? 'against' : 'for', reason: unsaid[opens].shift() };
  };
  return new Map([
    ...people.map((id, nth) => [id, part(nth < matter.holdouts, chance(0.35))] as const),
    ...ADVISERS.map(({ name, model }) => {
      const isSceptic = name === 'Sceptic';
      return [model, part(isSceptic && chance(0.55), chance(isSceptic ? 0.6 : 0.3))] as const;
    }),
  ]);
}

export function panelVoices(matter: PanelMatter, people: readonly string[], luck: Luck): Voices {
  const parts = partsOf(matter, people, luck);
  const heard = new Set<string>();
  const partOf = (voice: string): Part => parts.get(voice) ?? { opens: 'for', closes: 'for' };

  function opening(voice: string) {
    const { opens, closes, reason } = partOf(voice);
    return {
      speech: reason ?? `On the brief alone, I would choose “${matter[opens].option}”.`,
      position: OPTION[opens],
      confidence: opens === closes ? 'high' : 'low',
      changeMyMind: reason && matter[opens].unless,
    };
  }

  function speech(voice: string) {
    const { opens, closes } = partOf(voice);
    const { option, reasons } = matter[closes];
    const isMoving = opens !== closes && !heard.has(voice);
    heard.add(voice);
    return {
      speech: isMoving
        ? `I am changing to “${option}”. This is what did it:\n\n> ${reasons[0]}`
        : `I have heard the other side, and I stay with “${option}”.`,
      position: OPTION[closes],
    };
  }

  return {
    answers: {
      opening,
      speech,
      conclusion: () => ({
        speech: `${matter.for.reasons.join(' ')}\n\nThe best case against it: ${matter.against.reasons[0]}`,
        recommendation: matter.motion,
        option: OPTION.for,
      }),
    },
    ballot(voice) {
      const { closes, reason = matter.against.reasons.at(-1) ?? '' } = partOf(voice);
      return closes === 'for' ? AGREE : { choice: 'disagree', reason };
    },
  };
}
