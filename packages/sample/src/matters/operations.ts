import type { PanelMatter } from '../matter';

const panel = { protocol: 'panel', council: 'Leadership' } as const;

export const OPERATIONS: readonly PanelMatter[] = [
  {
    ...panel,
    daysAgo: 310,
    tags: ['support', 'hiring'],
    holdouts: 1,
    rule: 'majority',
    question: 'Do we outsource early-morning support?',
    brief:
      'Four in ten urgent tickets arrive between four and seven in the morning, when depots load. Our first agent starts at eight.',
    for: {
      option: 'Use an agency',
      unless: 'More than half of early tickets are passed on to us.',
      reasons: [
        'An agency can start in three weeks. Hiring for that shift took us five months last time.',
        'Most early tickets are password resets.',
        'We can end the contract at a month’s notice.',
      ],
    },
    against: {
      option: 'Hire two agents',
      unless: 'The agency resolves two tickets in three.',
      reasons: [
        'At five in the morning, thirty vans are waiting on the answer. Someone reading from a script will only pass it on.',
        'Those calls are where we learn what is wrong with the product.',
      ],
    },
    motion: 'An agency covers support from four to eight in the morning.',
    signed: {
      expected: 'Two early tickets in three are resolved within 15 minutes.',
      confidence: 70,
      action: 'Write answers to the twenty commonest early tickets',
    },
    hindsight: {
      outcome: 'reversed',
      objectorsWereRight: true,
      note: 'The agency passed on 71% of tickets. We gave notice, and are hiring.',
    },
  },
  {
    ...panel,
    daysAgo: 195,
    tags: ['reliability'],
    holdouts: 1,
    question: 'Do we freeze releases for the peak season?',
    brief:
      'Deliveries double for six weeks at the peak. Two of last year’s three outages followed a release.',
    for: {
      option: 'Release in the afternoon only',
      unless: 'A release causes an outage at the peak.',
      reasons: [
        'The worst outage came the day after last year’s freeze, when six weeks of changes went out together.',
        'Vans are loaded by nine, so an afternoon fault has fifteen hours to be found.',
        'A freeze also holds back the fixes that the peak shows us we need.',
      ],
    },
    against: {
      option: 'Freeze for six weeks',
      unless: 'We get through the peak with no outage.',
      reasons: [
        'An hour down at the peak costs our customers more than any feature earns them.',
        'Large accounts ask us for a freeze by name.',
      ],
    },
    motion:
      'Through the peak we keep releasing, in small changes, between two and four in the afternoon.',
    signed: {
      expected: 'No outage at the peak is caused by a release.',
      confidence: 80,
      action: 'Make the pipeline refuse a release outside those hours',
    },
    hindsight: {
      outcome: 'confirmed',
      objectorsWereRight: false,
      note: 'There were 61 releases, two rollbacks and no outage.',
    },
  },
  {
    ...panel,
    daysAgo: 150,
    tags: ['hiring', 'growth'],
    holdouts: 2,
    question: 'Do we sell through resellers before we hire more salespeople?',
    brief:
      'We can afford two salespeople or a reseller programme. Three van-leasing firms have offered to resell us for 25% of the first year.',
    for: {
      option: 'Sign the resellers',
      unless: 'They bring fewer than five deals in two months.',
      reasons: [
        'A leasing firm meets a fleet on the day that it grows, which is the day it needs us.',
        'We pay only for deals that close.',
      ],
    },
    against: {
      option: 'Hire two salespeople',
      unless: 'Resellers bring ten deals in two months.',
      reasons: [
        'Their staff earn twenty times more from a van than from us, and will never mention us.',
        'We would support customers whom we have never spoken to.',
        'Our own pipeline already has more leads than we can ring.',
      ],
    },
    motion: 'We sign the three leasing firms as resellers, and hold the two hires.',
    signed: {
      expected: 'Resellers bring ten deals in two months.',
      confidence: 55,
      action: 'Train the three firms’ account managers',
      reason: 'It is the choice that we can undo. Two hires are not.',
    },
    hindsight: {
      outcome: 'confirmed',
      objectorsWereRight: false,
      note: 'Thirteen deals, eleven of them from one firm.',
    },
  },
  {
    ...panel,
    daysAgo: 30,
    tags: ['reliability', 'hiring'],
    holdouts: 0,
    rule: 'unanimous',
    question: 'Do we pay engineers for being on call?',
    brief:
      'Five of fourteen engineers volunteer for on-call. Two have asked to stop. There were nineteen night-time pages last quarter.',
    for: {
      option: 'Pay, and include everyone',
      unless: 'Incidents take longer to resolve.',
      reasons: [
        'With fourteen on the rota, each has one week a quarter.',
        'People mend what wakes them up.',
        'It costs less than replacing one of the five.',
      ],
    },
    against: {
      option: 'Give time off instead',
      unless: 'Night-time pages halve.',
      reasons: [
        'The five are tired, and money does not mend that.',
        'Nine of the fourteen have never touched the routing service.',
      ],
    },
    motion: 'Every engineer joins the on-call rota, and is paid for each week of it.',
    signed: {
      expected: 'Night-time pages halve, and none of the five leaves.',
      confidence: 65,
      action: 'Pair each newcomer with a volunteer for their first week',
    },
  },
];
