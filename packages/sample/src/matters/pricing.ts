import type { PanelMatter } from '../matter';

const panel = { protocol: 'panel', council: 'Pricing council' } as const;

export const PRICING: readonly PanelMatter[] = [
  {
    ...panel,
    daysAgo: 330,
    tags: ['pricing', 'billing'],
    holdouts: 1,
    question: 'Do we move every customer to usage pricing at once?',
    brief:
      'We sell route planning to delivery firms at $40 a seat. Routes planned grew 70% last year and seats 12%. Twelve large accounts bring 44% of revenue.',
    for: {
      option: 'Move everyone',
      unless: 'More than two large accounts give notice.',
      reasons: [
        'Our costs follow routes and our revenue follows seats, so the margin falls a point every quarter.',
        'Two price lists would double the work in billing, and the old one would never die.',
        'Six in ten customers would pay less, and they are the ones who recommend us.',
      ],
    },
    against: {
      option: 'New customers only',
      unless: 'The large accounts accept a trial invoice without complaint.',
      reasons: [
        'Large accounts budget a year ahead. A bill that varies will send them to tender, however fair it is.',
        'We cannot yet show a customer their usage, so every invoice will become a support ticket.',
      ],
    },
    motion: 'We move every customer to usage pricing, with 30 days’ notice.',
    signed: {
      expected: 'Revenue per account rises 8%, and we lose no more than one large account.',
      confidence: 80,
      action: 'Send the price notice to every account',
    },
    hindsight: {
      outcome: 'reversed',
      objectorsWereRight: true,
      note: 'Four large accounts went to tender, and each named the unpredictable bill. Small accounts were content.',
    },
    sequel: {
      ...panel,
      daysAgo: 265,
      tags: ['pricing', 'billing'],
      holdouts: 0,
      question: 'Do we offer large accounts a fixed annual price?',
      brief:
        'Four large accounts are at tender since the move to usage pricing. All four say that they want a figure to budget for.',
      for: {
        option: 'Offer a fixed price',
        unless: 'Usage runs more than 20% over what was committed.',
        reasons: [
          'They object to the surprise and not to the amount, so a commitment priced on last year’s routes costs us little.',
          'Payment a year ahead covers the hosting contract.',
          'It leaves usage pricing in place for the small accounts, who like it.',
        ],
      },
      against: {
        option: 'Cap the monthly bill',
        unless: 'Three of the four sign for a year.',
        reasons: [
          'A cap removes the surprise too, and keeps us on one price list.',
          'A second change in three months tells customers that our prices are negotiable.',
        ],
      },
      motion: 'Accounts above 50,000 routes a year may commit to a fixed annual price.',
      signed: {
        expected: 'At least three of the four withdraw their tender.',
        confidence: 70,
        action: 'Take the offer to the four accounts in person',
      },
      hindsight: {
        outcome: 'confirmed',
        objectorsWereRight: false,
        note: 'Three signed for a year, and one for two.',
      },
    },
  },
  {
    ...panel,
    daysAgo: 210,
    tags: ['pricing', 'growth'],
    holdouts: 2,
    question: 'Do we close the free plan?',
    brief:
      'The free plan has 9,000 accounts and takes 31% of support time. In a year, 1.1% of them upgrade.',
    for: {
      option: 'Replace it with a trial',
      unless: 'Paid sign-ups fall by more than a tenth.',
      reasons: [
        'Nearly everyone who upgrades does so in their first three weeks, which a trial covers.',
        'Paying customers wait in the same support queue as free ones.',
      ],
    },
    against: {
      option: 'Keep it',
      unless: 'Trials convert at three times the free plan’s rate.',
      reasons: [
        'Drivers take the free plan with them to their next employer. That is how we won two of our largest accounts.',
        'Every comparison site lists us first because we have one.',
        'The support load comes from one import screen, which we could simply fix.',
      ],
    },
    motion: 'We close the free plan to new accounts, and offer a 30-day trial.',
    signed: {
      expected: 'Paid sign-ups hold steady, and support time falls by a fifth.',
      confidence: 75,
      action: 'Change the sign-up page to offer the trial',
      reason: 'I accept the risk to referrals. Support cannot carry another year of this.',
    },
    hindsight: {
      outcome: 'revised',
      objectorsWereRight: true,
      note: 'Support time fell, but so did paid sign-ups, by 18%. A free plan for one driver is back.',
    },
  },
  {
    ...panel,
    daysAgo: 120,
    tags: ['pricing'],
    holdouts: 1,
    rule: 'majority',
    question: 'Do we charge extra for single sign-on?',
    brief:
      'Single sign-on is ready. Two rivals keep it for their dearest plan. Shared passwords caused both of last year’s security incidents.',
    for: {
      option: 'Include it in every plan',
      unless: 'Upgrades to the top plan stop.',
      reasons: [
        'The next shared password will be our incident, whoever chose not to pay.',
        'Security questionnaires hold up one deal in three, and this is their first question.',
        'Firms that connect their directory add twice as many users.',
      ],
    },
    against: {
      option: 'Top plan only',
      unless: 'Deals close a week sooner.',
      reasons: [
        'It is the one feature that a buyer’s IT department insists on. Without it, the top plan has nothing to sell.',
        'Each set-up takes support two hours.',
      ],
    },
    motion: 'Single sign-on is part of every paid plan.',
    signed: {
      expected: 'Deals close a week sooner, and top-plan sales fall by less than 5%.',
      confidence: 65,
      action: 'Write a set-up guide for the three commonest directories',
    },
    hindsight: {
      outcome: 'confirmed',
      objectorsWereRight: false,
      note: 'Deals close nine days sooner. Top-plan sales did not move.',
    },
  },
  {
    ...panel,
    daysAgo: 19,
    tags: ['pricing', 'growth'],
    holdouts: 1,
    question: 'Do we quote prices in euros?',
    brief:
      'A fifth of trials come from the euro area, and they convert at half the rate of the rest. We bill in dollars only.',
    for: {
      option: 'Add euro prices',
      unless: 'Conversion there has not moved in two months.',
      reasons: [
        'Most of those trials end at the payment page, which is where the dollar sign first appears.',
        'Our hosting is billed in euros, so this lowers our currency risk.',
        'Public-sector fleets may not sign in another currency.',
      ],
    },
    against: {
      option: 'Translate first',
      unless: 'Conversion there rises by half.',
      reasons: [
        'They leave because their drivers cannot read the app. The payment page is only where we notice.',
        'Prices in two currencies drift apart, and somebody has to review them.',
      ],
    },
    motion: 'We add euro prices, and review the rate once a year.',
    signed: {
      expected: 'Conversion in the euro area rises by half.',
      confidence: 60,
      action: 'Agree the euro price list with Finance',
    },
  },
];
