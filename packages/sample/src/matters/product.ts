import type { PanelMatter } from '../matter';

const panel = { protocol: 'panel', council: 'Product council' } as const;

export const PRODUCT: readonly PanelMatter[] = [
  {
    ...panel,
    daysAgo: 350,
    tags: ['mobile', 'roadmap'],
    holdouts: 1,
    question: 'Do we build offline mode for the driver app this quarter?',
    brief:
      'Drivers lose signal on 14% of rural routes. Offline mode would take two engineers the whole quarter, and push back the reports that Sales has asked for.',
    for: {
      option: 'Offline mode first',
      unless: 'A renewal is lost for want of reports.',
      reasons: [
        'A driver who loses a proof of delivery goes back to paper, and then the whole depot does.',
        'It is the reason given in five of our last eight cancellations.',
        'Reports are only as good as the deliveries that reach us.',
      ],
    },
    against: {
      option: 'Reports first',
      unless: 'Rural cancellations halve.',
      reasons: [
        'Managers sign the renewal, and they never open the driver app.',
        'Syncing is the kind of work that takes twice its estimate.',
      ],
    },
    motion: 'We build offline mode this quarter, and reports in the next.',
    signed: {
      expected: 'Lost proofs of delivery fall below 1%.',
      confidence: 85,
      action: 'Tell the three accounts that are waiting for reports',
    },
    hindsight: {
      outcome: 'confirmed',
      objectorsWereRight: false,
      note: 'Lost proofs are at 0.3%. All three accounts renewed.',
    },
  },
  {
    ...panel,
    daysAgo: 290,
    tags: ['onboarding'],
    holdouts: 0,
    rule: 'consent',
    question: 'Do we replace the set-up wizard with a spreadsheet import?',
    brief:
      'Half of new accounts never plan a route. Most stop at the wizard’s third step, where addresses are typed in one at a time.',
    for: {
      option: 'Import first',
      unless: 'More than a third of imports fail.',
      reasons: [
        'Every dispatcher whom we visited already keeps the day’s stops in a spreadsheet.',
        'Seeing their own round on the map is the moment that sells it.',
        'Support already does this by hand for anyone who asks.',
      ],
    },
    against: {
      option: 'Shorten the wizard',
      unless: 'Seven in ten new accounts plan a route on their first day.',
      reasons: [
        'Real spreadsheets are a mess, and a failed import is a worse welcome than a slow form.',
        'Dropping two steps would take a week. An importer takes six.',
      ],
    },
    motion: 'New accounts start by importing a spreadsheet of stops.',
    signed: {
      expected: 'Seven in ten new accounts plan a route on their first day.',
      confidence: 70,
      action: 'Collect thirty real spreadsheets to test with',
    },
    hindsight: {
      outcome: 'confirmed',
      objectorsWereRight: false,
      note: 'It is 74%. One import in nine needs a correction.',
    },
  },
  {
    ...panel,
    daysAgo: 240,
    tags: ['roadmap', 'growth'],
    holdouts: 1,
    question: 'Do we text recipients a live arrival time?',
    brief:
      'Failed deliveries cost our customers about $9 each. A text costs us four cents. Our arrival estimate is within 15 minutes for 81% of stops.',
    for: {
      option: 'Send live times',
      unless: 'Recipients complain of wrong times.',
      reasons: [
        'One failed delivery avoided pays for two hundred texts.',
        'Each text puts our name in front of someone who may run a fleet.',
        'Customers are already building this themselves on our API.',
      ],
    },
    against: {
      option: 'Send a two-hour window',
      unless: 'Complaints stay under one in a thousand.',
      reasons: [
        'One estimate in five is wrong. A precise promise that we break is worse than a vague one that we keep.',
        'Drivers will be rung by every recipient who sees the van stop for lunch.',
      ],
    },
    motion: 'We text each recipient a live arrival time.',
    signed: {
      expected: 'Failed deliveries fall by a quarter, with no rise in complaints.',
      confidence: 90,
      action: 'Register a sender name in each country',
    },
    hindsight: {
      outcome: 'revised',
      objectorsWereRight: true,
      note: 'Failed deliveries fell by 30%, but complaints about late vans tripled. We now send a window until the van is three stops away.',
    },
  },
  {
    ...panel,
    daysAgo: 175,
    tags: ['mobile'],
    holdouts: 0,
    rule: 'two-thirds',
    question: 'Do we stop supporting phones older than six years?',
    brief:
      'They are 4% of drivers and 38% of crashes. The next version of our map library will not run on them.',
    for: {
      option: 'Drop them in 90 days',
      unless: 'More than five accounts leave over it.',
      reasons: [
        'They no longer get security updates, and they hold recipients’ addresses.',
        'We spend two days of every release testing on them.',
        'The old map library has a year of life at most.',
      ],
    },
    against: {
      option: 'Keep a frozen version',
      unless: 'Nine in ten of those drivers upgrade in time.',
      reasons: [
        'Those phones belong to self-employed drivers, who pay for a new one themselves.',
        'A frozen version costs nothing until the API changes.',
      ],
    },
    motion: 'We end support for phones older than six years, with 90 days’ notice.',
    signed: {
      expected: 'Crashes fall by a third, and at most five accounts leave.',
      confidence: 80,
      action: 'List the affected drivers for each account',
    },
    hindsight: {
      outcome: 'inconclusive',
      objectorsWereRight: false,
      note: 'The notice has a month to run, so it is too early to tell.',
    },
  },
  {
    ...panel,
    daysAgo: 95,
    tags: ['roadmap'],
    holdouts: 2,
    question: 'Do we build a marketplace for spare van capacity?',
    brief:
      'Our customers’ vans run 35% empty. Two have asked whether they could sell the space to each other.',
    for: {
      option: 'Run a pilot in one city',
      unless: 'Fewer than ten firms sign up.',
      reasons: [
        'We alone know where the empty space is going, and when.',
        'A share of each load could outgrow our subscriptions.',
      ],
    },
    against: {
      option: 'Not this year',
      unless: 'Ten firms commit in writing.',
      reasons: [
        'Our customers compete with each other, and will not hand a rival their recipients.',
        'Nobody has asked our insurer who pays for a lost parcel.',
        'Two requests are not a market.',
      ],
    },
    motion: 'We pilot a capacity marketplace in one city.',
  },
  {
    ...panel,
    daysAgo: 66,
    tags: ['roadmap', 'onboarding'],
    holdouts: 1,
    question: 'Do we retire the old dispatch board?',
    brief:
      'The new board has been out for eight months, and 83% of dispatchers use it. Every feature is built twice. The new board cannot print.',
    for: {
      option: 'Retire it next month',
      unless: 'A large account refuses to move.',
      reasons: [
        'Building everything twice costs us one engineer in four.',
        'The share that has moved has not changed since spring. Waiting longer will move nobody.',
        'Most of our layout bugs are in the old board.',
      ],
    },
    against: {
      option: 'Add printing first',
      unless: 'Fewer than twenty dispatchers write in.',
      reasons: [
        'Those who stayed print a run sheet for every van at five in the morning. We would be stopping their depots.',
        'Printing is three weeks’ work.',
      ],
    },
    motion: 'We switch off the old dispatch board at the end of next month.',
    signed: {
      expected: 'Everyone has moved, and fewer than twenty write in.',
      confidence: 75,
      action: 'Ring the ten depots that use the old board most',
    },
  },
  {
    ...panel,
    daysAgo: 8,
    tags: ['mobile', 'privacy'],
    holdouts: 0,
    rule: 'consent',
    question: 'Do we track drivers’ locations between shifts?',
    brief:
      'One large account wants to see where its vans are overnight. Six in ten drivers use their own phone.',
    for: {
      option: 'Only during a shift',
      unless: 'Drivers themselves ask for it.',
      reasons: [
        'On a driver’s own phone, we would be tracking the person and not the van.',
        'Drivers who distrust the app turn off location altogether, which breaks arrival times.',
        'A tracker in the van does what this account wants for $30.',
      ],
    },
    against: {
      option: 'Let each account choose',
      unless: 'The account accepts a tracker in the van.',
      reasons: [
        'It is their fleet and their employment contract.',
        'A rival offers it, and this account renews in the spring.',
      ],
    },
    motion: 'The driver app records location only during a shift.',
    signed: {
      expected: 'The account renews, using trackers in its vans.',
      confidence: 55,
      action: 'Send the account a list of trackers that we can read',
    },
  },
];
