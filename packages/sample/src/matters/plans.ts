import type { PlanMatter } from '../matter';

export const PLANS: readonly PlanMatter[] = [
  {
    protocol: 'plan',
    daysAgo: 225,
    tags: ['architecture', 'reliability'],
    question: 'How do we change map provider without a bad morning?',
    brief:
      'Our provider doubles its price in four months. Every route depends on its travel times.',
    approach: {
      summary:
        'Run both providers side by side, compare their travel times, and move depots over in batches.',
      steps: [
        ['Wrap the provider', 'Put every map call behind one interface.', 'Engineer'],
        ['Agree terms', 'Sign with the new provider, with a month to withdraw.', 'Finance'],
        [
          'Compare travel times',
          'Ask both for a fortnight, and check each against real arrivals.',
          'Engineer',
          1,
          2,
        ],
        [
          'Move ten depots',
          'Choose ten that have agreed, and ring each after its first morning.',
          'Support',
          3,
        ],
        ['Move the rest', 'A fifth each week, with a switch to go back.', 'Engineer', 4],
      ],
    },
    rival: {
      summary: 'Host open map data ourselves, and pay nobody.',
      steps: [
        ['Import open data', 'Load the countries that we serve.', 'Engineer'],
        ['Learn road speeds', 'Derive them from our own vans’ traces.', 'Analyst', 1],
        ['Cut over', 'Switch on one Sunday night.', 'Engineer', 2],
      ],
    },
    critique: 'Step 3 does not say how large a difference would stop the move.',
    motion: 'We run both map providers side by side, then move depots in batches.',
    signed: {
      expected: 'Every depot has moved before the price rises, and arrival times are no worse.',
      confidence: 65,
      action: 'Set the difference in travel times that would stop the move',
    },
    hindsight: {
      outcome: 'confirmed',
      objectorsWereRight: false,
      note: 'All moved with five weeks to spare.',
    },
  },
  {
    protocol: 'plan',
    daysAgo: 45,
    tags: ['privacy', 'growth'],
    question: 'How do we pass a security audit by the summer?',
    brief:
      'Three prospects need an independent report. We have no written policies, and every engineer can read production data.',
    approach: {
      summary:
        'Find the gaps, close the ones about access first, and gather three months of evidence for the auditor.',
      steps: [
        ['Choose an auditor', 'Get three quotes, and book the dates.', 'Finance'],
        ['List the gaps', 'Compare what we do with the auditor’s checklist.', 'Engineer', 1],
        ['Limit production access', 'Grant it by request, for a day at a time.', 'Engineer', 2],
        ['Write the policies', 'Describe what we really do, in a page each.', 'Operations', 2],
        [
          'Gather evidence',
          'Keep three months of access reviews and release approvals.',
          'Operations',
          3,
          4,
        ],
      ],
    },
    critique: 'Nothing in it covers our suppliers, whom the auditor will ask about.',
    motion: 'We follow the five-step plan, and book the audit for the summer.',
    signed: {
      expected: 'The list of gaps is closed, and evidence is being gathered.',
      confidence: 70,
      action: 'Add our suppliers to the list of gaps',
    },
  },
];
