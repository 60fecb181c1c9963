import type { DebateMatter } from '../matter';

export const DEBATES: readonly DebateMatter[] = [
  {
    protocol: 'debate',
    verdict: 'overturned',
    daysAgo: 275,
    tags: ['architecture'],
    question: 'Do we rewrite the routing service?',
    brief:
      'Planning 500 stops takes 40 seconds. A profile shows 85% of that spent fetching travel times from the map provider.',
    for: {
      option: 'Cache travel times',
      unless: 'Fewer than half of the lookups repeat.',
      reasons: [
        'With 85% of the time spent waiting on the provider, a solver that took no time at all would save six seconds.',
        'Depots serve the same addresses every week, so most lookups repeat.',
      ],
    },
    against: {
      option: 'Rewrite it',
      unless: 'The time turns out to be spent outside the solver.',
      reasons: [
        'A compiled solver would be many times faster.',
        'Only one engineer understands the present code.',
        'A new design could plan several depots at once.',
      ],
    },
    motion: 'We keep the routing service, and cache travel times for a week.',
    signed: {
      expected: 'Planning 500 stops takes under 12 seconds.',
      confidence: 85,
      action: 'Check that the provider’s terms allow a cache',
    },
    hindsight: {
      outcome: 'confirmed',
      objectorsWereRight: false,
      note: 'It takes nine seconds, and the map bill fell by 60%.',
    },
  },
  {
    protocol: 'debate',
    verdict: 'modified',
    daysAgo: 160,
    tags: ['architecture', 'reliability'],
    question: 'Do we run in a second region?',
    brief:
      'Our region was down for three hours in the spring. A second would add 60% to hosting. Contracts promise 99.9% uptime.',
    for: {
      option: 'Add a second region',
      unless: 'A drill takes more than half an hour.',
      reasons: [
        'Another morning like that one would break every large contract’s uptime clause.',
        'Two prospects require it.',
        'Our backups are in the same region as the thing that they back up.',
      ],
    },
    against: {
      option: 'Stay in one',
      unless: 'The region fails again.',
      reasons: [
        'Two live regions must agree on every write, which will cause more outages than it prevents.',
        'A failover that is never practised will not work on the day.',
      ],
    },
    motion: 'We keep a standby in a second region, and practise failing over every quarter.',
    signed: {
      expected: 'The first drill restores service within half an hour.',
      confidence: 75,
      action: 'Schedule the first drill',
    },
    hindsight: {
      outcome: 'revised',
      objectorsWereRight: false,
      note: 'The drill took two hours, most of it spent on DNS. Drills are now monthly.',
    },
  },
  {
    protocol: 'debate',
    verdict: 'survived',
    daysAgo: 85,
    tags: ['architecture'],
    question: 'Do we keep address search in our own database?',
    brief:
      'Dispatchers search four million addresses. The slowest searches take 900 ms, and misspellings find nothing.',
    for: {
      option: 'Keep it in the database',
      unless: 'The slowest searches stay above 200 ms.',
      reasons: [
        'A trigram index handles misspellings, and four million rows fit in memory.',
        'A second store would have to be kept in step and secured.',
        'It can be tried in two days.',
      ],
    },
    against: {
      option: 'Add a search service',
      unless: 'The index brings searches under 200 ms.',
      reasons: [
        'Searches would compete with planning for the same database at five in the morning.',
        'Ranking by distance is easier in a search service.',
      ],
    },
    motion: 'Address search stays in the database, with a trigram index.',
    signed: {
      expected: 'The slowest searches take under 200 ms.',
      confidence: 90,
      action: 'Build the index on a copy, and replay a morning’s searches',
    },
    hindsight: { outcome: 'confirmed', objectorsWereRight: false, note: 'They take 70 ms.' },
  },
  {
    protocol: 'debate',
    verdict: 'agreed',
    daysAgo: 14,
    tags: ['architecture', 'privacy'],
    question: 'How long do we keep photographs of deliveries?',
    brief:
      'We keep them for ever. They show front doors, and sometimes people. Of all disputes, 99.6% are raised within 60 days.',
    for: {
      option: 'Delete after 90 days',
      unless: 'A contract requires longer.',
      reasons: [
        'Almost no dispute comes later, so older photographs are all risk and no use.',
        'Data protection law expects a stated limit.',
        'Storage is our fastest-growing cost.',
      ],
    },
    against: {
      option: 'Keep them for two years',
      unless: 'No customer asks for an older one.',
      reasons: ['A claim in court can come long after the delivery.'],
    },
    motion: 'Photographs are deleted after 90 days, unless the delivery is in dispute.',
    signed: {
      expected: 'No dispute is lost for want of a photograph.',
      confidence: 95,
      action: 'Give customers 30 days to download older photographs',
    },
  },
];
