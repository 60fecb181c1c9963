const question = 'Do we pay the packaging supplier 15% more to deliver three weeks early?';
const brief = 'They have offered an earlier date, as a variation to the contract.';

const FACTS = {
  'Supplier cost increase': '15%',
  'It varies a contract': 'yes',
  'The work is resourced': 'yes',
  'The work is on the critical path': 'yes',
  'Revenue depends on the work': 'yes',
  'Revenue that depends on it': '£420k',
  'Reported status before': 'Amber',
  'Reported status after': 'Green',
  'A licence is in place for the new date': 'no',
};
const lines = Object.entries(FACTS).map(([label, value]) => `${label}: ${value}`);

/** One proposal in both forms. Code can read its facts, so a Review of it needs no model. */
export const SAMPLE = {
  councilId: 'back-office-review',
  text: [question, brief, lines.join('\n')].join('\n\n'),
  json: JSON.stringify({ question, brief, facts: FACTS }, null, 2),
};
