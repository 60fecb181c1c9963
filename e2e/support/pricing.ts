import { readFileSync } from 'node:fs';
import type { MockRequest } from '@council/testing';
import { parse } from 'yaml';

/** The shipped example, and what the mock's models say about it. */

const example = new URL('../../examples/pricing.yaml', import.meta.url);
export const { question, brief, options } = parse(readFileSync(example, 'utf8'));
export const [MARCH, Q3] = options;

export const MOTION = 'Launch usage pricing in March for new customers, with a cap on renewals.';

export const SPEECHES = {
  anthropic: {
    speech:
      'Two thirds of customers would pay less, which is the best story we could tell about a price change. The risk sits with the **eleven accounts that renew in April**.\n\nI would launch in March for new customers, and offer those accounts the cap that three of them have asked for.',
    position: 'A',
    confidence: 'medium',
  },
  openai: {
    speech:
      'Metering is up to 4% off the storage bill, and nobody has explained why. We would be invoicing on a number that we cannot defend.\n\nCheckable invoices take six weeks, which leaves no slack before March.',
    position: 'B',
    confidence: 'high',
  },
  gemini: {
    speech:
      'Every month of waiting is a month of losing money on the heaviest tenth, who cause 70% of the storage cost. An 8% rise in revenue is worth about $20,000 a month.\n\nRounding each invoice down by 4% covers the metering gap and still leaves us ahead, so I see no reason to wait for the third quarter.',
    position: 'A',
    confidence: 'high',
  },
};

export const OPENINGS = {
  anthropic: {
    speech: 'Most customers would pay less, so March is a story that we can tell.',
    position: 'A',
    confidence: 'medium',
    changeMyMind: 'An April account saying that it would leave.',
  },
  openai: {
    speech: 'We cannot invoice on a meter that is 4% out, and mending it takes six weeks.',
    position: 'B',
    confidence: 'high',
    changeMyMind: 'An explanation of the metering gap.',
  },
  gemini: {
    speech: 'The heaviest tenth of accounts lose us money in every month that we wait.',
    position: 'A',
    confidence: 'high',
    changeMyMind: 'A churn forecast above 5%.',
  },
};

export const AI_DISSENT = 'The metering error is unexplained, and the schedule has no slack.';

export function modelsReply({ provider, schemaName }: MockRequest) {
  if (schemaName === 'check') return { json: { ready: true } };
  if (schemaName === 'opening') return { json: { ...OPENINGS[provider], newOption: null } };
  if (schemaName === 'speech') return { json: { ...SPEECHES[provider], newOption: null } };
  if (schemaName === 'ballot') {
    const against = { reason: AI_DISSENT, choice: 'disagree' };
    return {
      json: provider === 'openai' ? against : { reason: 'It ends the losses.', choice: 'agree' },
    };
  }
  const speech =
    'Most seats back March, because the heaviest accounts lose money every month. Engineering holds that metering is not ready; an explanation of the 4% gap would settle that.';
  return { json: { speech, recommendation: MOTION, option: 'A' } };
}

export const MODELS = {
  anthropic: 'anthropic/claude-sonnet-5-5',
  openai: 'openai/gpt-5.6-terra',
  gemini: 'gemini/gemini-3.8-flash',
};

/** Product, Engineering and Finance, one on each provider, for one round unless `settings` differ. */
export const panel = (settings: object = {}) => ({
  question,
  brief,
  options,
  preset: 'expert-panel',
  settings: { maxRounds: 1, ...settings },
});

/** For a mock's `hold`: a promise, and the function that settles it. */
export function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { opened, open };
}
