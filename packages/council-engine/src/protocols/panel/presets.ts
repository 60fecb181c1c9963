import type { z } from 'zod';
import type { Preset } from '../../council/preset';
import type { SeatSpec } from '../../council/seat-spec';
import type { PanelSettings } from './settings';

type PanelPreset = Required<Omit<Preset<z.input<typeof PanelSettings>>, 'ruleSet'>>;

const PRODUCT: SeatSpec = {
  name: 'Product',
  charter:
    'Users and customers: the problem solved, the benefit, adoption, and what teams give up.',
  checklist: [
    'Which users asked for this?',
    'How will success be measured?',
    'What alternatives were considered?',
  ],
};
const ENGINEERING: SeatSpec = {
  name: 'Engineering',
  charter:
    'Building and running it: code changes, migration, compatibility, dependencies and maintenance.',
  checklist: ['How much effort is estimated?', 'How is it tested?', 'What is the rollback plan?'],
};
const FINANCE: SeatSpec = {
  name: 'Finance',
  charter: 'Money: cost, expense, budget, price, licences, savings, revenue and vendor lock-in.',
  checklist: ['What is the yearly cost?', 'When does it pay back?', 'Whose budget covers it?'],
};
const OPERATIONS: SeatSpec = {
  name: 'Operations',
  charter:
    'Production: availability, failure, backups, monitoring, capacity, recovery and on-call load.',
  checklist: [
    'What downtime is expected?',
    'Which alerts and monitoring exist?',
    'How are backups restored?',
  ],
};
const SECURITY: SeatSpec = {
  name: 'Security',
  charter:
    'Attack and defence: authentication, credentials, secrets, access, isolation, encryption and audit.',
  checklist: [
    'What is the threat model?',
    'How are credentials rotated?',
    'How would a breach be detected?',
  ],
};
const PRIVACY: SeatSpec = {
  name: 'Privacy',
  charter:
    'Personal data and records: collection, consent, retention, deletion, sharing and regulation.',
  checklist: [
    'What personal data is held?',
    'What is the retention period?',
    'Which third parties receive data?',
  ],
};
const RED_TEAM: SeatSpec = {
  name: 'Red team',
  charter:
    'The way in: abuse, privilege, insiders, legacy systems, caveats and untested assumptions.',
  checklist: [
    'What can a compromised account reach?',
    'Has a penetration test been done?',
    'Which abuse is rate limited?',
  ],
};
const ARCHITECT: SeatSpec = {
  name: 'Architect',
  charter:
    'The design: boundaries, APIs, coupling, complexity, performance, scale, and how hard it is to undo.',
  checklist: [
    'What load must it carry?',
    'Which parts are irreversible?',
    'What simpler design was rejected?',
  ],
};
const SUPPORT: SeatSpec = {
  name: 'Support',
  charter:
    'The day after: documentation, training, announcements, known issues and customer complaints.',
  checklist: [
    'Is the documentation ready?',
    'How are customers notified?',
    'Who handles escalations?',
  ],
};
const RISK: SeatSpec = {
  name: 'Risk',
  charter:
    'What could go wrong: risks, obligations, contracts, compliance, caveats and consequences.',
  checklist: [
    'What is the worst outcome?',
    'Who is the accountable owner?',
    'Which contracts or regulations apply?',
  ],
};

export const EXPERT_PANEL: PanelPreset = {
  id: 'expert-panel',
  name: 'Expert panel',
  description: 'Three views of any question, over three rounds.',
  seats: [PRODUCT, ENGINEERING, FINANCE],
  settings: { maxRounds: 3 },
};

export const PANEL_PRESETS: readonly PanelPreset[] = [
  EXPERT_PANEL,
  {
    id: 'security-review',
    name: 'Security review',
    description: 'A defender, an attacker and a privacy lead go over a change.',
    seats: [SECURITY, RED_TEAM, PRIVACY],
    settings: { maxRounds: 3 },
  },
  {
    id: 'architecture-review',
    name: 'Architecture review',
    description: 'The moderator picks who speaks, and on what.',
    seats: [ARCHITECT, OPERATIONS, SECURITY],
    settings: { maxRounds: 3, turnStrategy: 'moderator-directed' },
  },
  {
    id: 'launch-go-no-go',
    name: 'Launch go/no-go',
    description: 'Stops as soon as the seats settle on one option.',
    seats: [PRODUCT, ENGINEERING, SUPPORT],
    settings: { maxRounds: 3, termination: { type: 'consensus' } },
  },
  {
    id: 'approval',
    name: 'Approval',
    description: 'Runs until a seat says APPROVED, and means it.',
    seats: [FINANCE, OPERATIONS, RISK],
    settings: { maxRounds: 3, termination: { type: 'keyword', keyword: 'APPROVED' } },
  },
];
