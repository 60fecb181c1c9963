import type { ReviewMatter } from '../matter';

export const REVIEWS: readonly ReviewMatter[] = [
  {
    protocol: 'review',
    scenario: 'early-delivery',
    daysAgo: 255,
    tags: ['suppliers'],
    motion: 'We accept the early delivery at 15% more.',
    signed: {
      expected: 'The work goes live three weeks early.',
      confidence: 85,
      action: 'Ask for the licence to be brought forward',
      reason: 'The licence is a formality, and the revenue is not.',
    },
    hindsight: {
      outcome: 'reversed',
      objectorsWereRight: true,
      note: 'The licence took four weeks. We paid for an early delivery that we could not use.',
    },
  },
  {
    protocol: 'review',
    scenario: 'second-crew',
    daysAgo: 135,
    tags: ['suppliers'],
    motion: 'We pay for a second crew.',
    signed: {
      expected: 'The installation finishes on its date.',
      confidence: 80,
      action: 'Sign the variation to the contract',
    },
    hindsight: {
      outcome: 'confirmed',
      objectorsWereRight: false,
      note: 'It finished two days early.',
    },
  },
  {
    protocol: 'review',
    scenario: 'no-way-back',
    daysAgo: 105,
    tags: ['launch', 'billing'],
    motion: 'We hold the launch until the rollback has been tested.',
    signed: {
      expected: 'The rollback passes, and we launch within a fortnight.',
      confidence: 75,
      action: 'Test the rollback on a copy of production',
      reason: 'This motion is to wait, which is what the blocker asks for.',
    },
    hindsight: {
      outcome: 'confirmed',
      objectorsWereRight: true,
      note: 'The first test lost a day of invoices. The second passed, and we launched twelve days late.',
    },
  },
  {
    protocol: 'review',
    scenario: 'support-behind',
    daysAgo: 24,
    tags: ['launch', 'support'],
    motion:
      'We open shared workspaces to a quarter of customers, and to the rest once the help articles are out.',
    signed: {
      expected: 'Tickets rise by less than a tenth.',
      confidence: 70,
      action: 'Publish the help articles',
    },
  },
];
