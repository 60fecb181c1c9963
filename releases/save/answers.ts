import { defaultJson } from '@council/testing';

const SUBJECTS = [
  'The night shift',
  'The flour order',
  'The van route',
  'The second oven',
  'The till',
];
const CLAIMS = [
  'needs a trial first',
  'pays for itself',
  'is the weak point',
  'can wait for spring',
];

let said = 0;

/** No two are the same, so that a test can tell which one was lost. */
const sentence = () =>
  `${SUBJECTS[++said % SUBJECTS.length]} ${CLAIMS[said % CLAIMS.length]}, by note ${said}.`;

/** With an item in every list that may have one. */
const fuller = (schema) =>
  JSON.parse(JSON.stringify(schema), (_key, part) =>
    part?.type === 'array' && part.maxItems !== 0
      ? { ...part, minItems: part.minItems || 1 }
      : part,
  );

/** Each after the one before. Only a model numbers them. */
const stepsLike = (step) =>
  ['Sign the lease', 'Move the ovens', 'Open the doors'].map((text, at) => ({
    ...step,
    ...('number' in step && { number: at + 1 }),
    text,
    dependsOn: at > 0 ? [at] : [],
  }));

/** An answer to any turn of any protocol. */
export function answerTo(schema) {
  const plain = defaultJson({ schema: schema && fuller(schema), model: '' });
  const answer = 'steps' in plain ? { ...plain, steps: stepsLike(plain.steps[0]) } : plain;
  return JSON.parse(JSON.stringify(answer), (_key, value) =>
    typeof value === 'string' && value.startsWith('This is the view') ? sentence() : value,
  );
}
