import { plural, RULES } from '@council/engine/view';
import { OFFLINE, PERSON, type CouncilValues } from './council-values';

const facts = (...all: (string | false)[]) => all.filter(Boolean).join(' · ');

const NOTES = new Map([
  [PERSON, ' (a person)'],
  [OFFLINE, ' (offline)'],
]);

export function seatsSummary({ seats }: CouncilValues): string {
  const names = seats.map(({ name, holder }) => (name || 'Unnamed') + (NOTES.get(holder) ?? ''));
  return names.join(', ') || 'People only';
}

export function turnsSummary({ settings }: CouncilValues): string {
  const { maxRounds, turnStrategy, termination, keyword } = settings;
  const rounds = Number.isInteger(Number(maxRounds)) && plural(Number(maxRounds), 'round');
  return facts(
    rounds,
    turnStrategy === 'round-robin' ? 'each seat in turn' : 'the moderator picks speakers',
    termination === 'consensus' && 'ends on consensus',
    termination === 'moderator-decision' && 'the moderator ends it',
    termination === 'keyword' && `ends on “${keyword}”`,
  );
}

export function meetingSummary({ meeting, costCap }: CouncilValues, attended: boolean): string {
  return facts(
    (meeting.openings ?? attended) ? 'Sealed openings' : 'No openings',
    attended && (meeting.minutes ? `${meeting.minutes} min` : 'no time limit'),
    attended && meeting.turnSeconds !== '' && `${meeting.turnSeconds} s a turn`,
    attended && meeting.pace === 'go-ahead' && 'AI turns wait',
    costCap ? `capped at $${costCap.replace('$', '')}` : 'no cost cap',
  );
}

export function decisionSummary({ decision }: CouncilValues, decider: string): string {
  return facts(
    `${decider} signs`,
    decision.rule === 'decider' ? 'the vote is advice' : RULES[decision.rule].name.toLowerCase(),
    decision.quorum !== '' && `quorum of ${decision.quorum}`,
    decision.aiBallotsCount && 'AI ballots count',
  );
}
