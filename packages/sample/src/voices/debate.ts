import type { ModelRequest } from '@council/engine';
import { z } from 'zod';
import { TRIO } from '../cast';
import type { DebateMatter } from '../matter';
import { AGREE, OPTION, type Voices } from './voices';

const Asked = z.object({
  properties: z.record(z.string(), z.object({ properties: z.looseObject({}).optional() })),
});

/** Gives one entry for every draft, or every issue, that the form lists under a field. */
function forEach({ json }: ModelRequest['schema'], field: string, entry: object) {
  const subjects = Asked.parse(json).properties[field]?.properties;
  return subjects && Object.fromEntries(Object.keys(subjects).map((key) => [key, entry]));
}

const EVEN_SCORES = {
  correctness: 4,
  coverage: 4,
  actionability: 4,
  risks: 3,
  calibration: 4,
  severeIssues: 'none',
  hiddenAssumptions: 'one',
  testability: 'high',
  text: 'It argues one point well.',
};

const ATTACKS = {
  agreed: { severity: 'minor', call: 'stand', ruling: 'dismissed' },
  survived: { severity: 'minor', call: 'stand', ruling: 'dismissed' },
  modified: { severity: 'major', call: 'modify', ruling: 'partly upheld' },
  overturned: { severity: 'fatal', call: 'reject', ruling: 'upheld' },
};

export function debateVoices(matter: DebateMatter): Voices {
  const { verdict } = matter;
  const isAgreed = verdict === 'agreed';
  const [leads, attacks] =
    verdict === 'overturned' ? (['against', 'for'] as const) : (['for', 'against'] as const);
  const [leading, attacking] = [matter[leads], matter[attacks]];
  const { severity, call, ruling } = ATTACKS[verdict];
  const [doubt] = attacking.reasons;
  let attacked = 0;

  function draft(model: string) {
    const nth = TRIO.findIndex((seat) => seat.model === model);
    const text = leading.reasons[nth] ?? leading.reasons[0];
    const ownFields = [
      {
        assumptions: [{ text: 'The figures in the brief are current.' }],
        weaknesses: [{ text: `One finding would undo it. ${leading.unless}` }],
        counterArguments: [{ text: doubt }],
      },
      {},
      { alternatives: [{ text: attacking.option }] },
    ];
    return {
      speech: `${leading.option}. ${text}`,
      position: OPTION[leads],
      claims: [{ text, rating: isAgreed ? 'high' : 'medium' }],
      ...ownFields[nth],
    };
  }

  function attack() {
    const text = attacking.reasons[attacked++] ?? doubt;
    return {
      speech: text,
      position: OPTION.for,
      issues: [{ text, rating: severity, correction: matter.motion }],
      call: { rating: call },
    };
  }

  return {
    answers: {
      draft,
      attack,
      triage: (_, schema) => ({
        speech: `All three drafts choose “${leading.option}”, each for a reason of its own.`,
        coreAnswer: { rating: 'same' },
        contested: isAgreed ? [] : [{ text: doubt }],
        scores: forEach(schema, 'scores', EVEN_SCORES),
      }),
      conclusion: (_, schema) => ({
        speech: matter.for.reasons.join(' '),
        recommendation: matter.motion,
        option: OPTION.for,
        verdict: isAgreed ? undefined : { rating: verdict },
        rulings: forEach(schema, 'rulings', { rating: ruling, text: matter.for.reasons[0] }),
        confidence: { rating: isAgreed ? 'high' : 'medium' },
      }),
    },
    ballot: () => AGREE,
  };
}
