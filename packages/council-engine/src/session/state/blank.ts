import type { SessionState } from './session';

/** A session before its first event, which sets everything that is blank here. */
export function blankState(id: string): SessionState {
  return {
    id,
    seq: 0,
    openedAt: '',
    phase: 'lobby',
    question: '',
    brief: '',
    attachments: [],
    criteria: [],
    options: [],
    formerOptions: [],
    framedAt: 0,
    protocol: '',
    protocolVersion: 0,
    settings: {
      maxRounds: 0,
      turnStrategy: 'round-robin',
      includeHistory: true,
      turnTimeoutSeconds: 0,
    },
    meeting: { openings: false, onTime: 'nudge', pace: 'flow' },
    rule: 'decider',
    aiBallotsCount: false,
    people: [],
    knocks: [],
    removed: [],
    seats: [],
    formerSeats: [],
    stages: [],
    stagesEnded: false,
    computations: [],
    aliases: [],
    turns: [],
    remarks: [],
    questions: [],
    acts: [],
    hands: [],
    called: [],
    skipping: [],
    floorClosed: false,
    wentOnAt: 0,
    roundsCompleted: 0,
    actions: [],
    reviews: [],
    tags: [],
    successors: [],
    redactions: [],
  };
}

/** Stands in for a part that was redacted. */
export const MISSING = '[removed]';
