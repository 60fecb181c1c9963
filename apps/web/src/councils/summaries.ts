import { opensSealed, plural, RULES, setUpOf } from '@council/engine/view';
import { holderOf, inStages, OFFLINE, PERSON, type CouncilValues } from './council-values';
import type { Preview } from './preview';

const facts = (...all: (string | false)[]) => all.filter(Boolean).join(' · ');

const NOTES = new Map([
  [PERSON, ' (a person)'],
  [OFFLINE, ' (offline)'],
]);

export function seatsSummary({ listed, choices }: CouncilValues, preview: Preview): string {
  const { protocol, question, cast } = preview;
  if (protocol.mostSeats === 0) return 'The chair alone';
  const isOpen = protocol.seatsFollowQuestion && !listed && !choices.panel && !choices.seats;
  if (isOpen && !question) return 'Those that suit the question';
  const names = cast.seats.map(
    (seat) => (seat.name || 'Unnamed') + (NOTES.get(holderOf(seat, OFFLINE)) ?? ''),
  );
  return names.join(', ') || 'People only';
}

export const turnsSummary = (values: CouncilValues, preview: Preview): string =>
  inStages(values.protocol) ? stagesSummary(values, preview) : roundsSummary(values);

function stagesSummary(values: CouncilValues, preview: Preview): string {
  const { protocol, question, settled, outline } = preview;
  const titles = [...(outline?.stages ?? []).map(({ title }) => title), outline?.conclusion];
  const settings = (protocol.fields ?? []).map(({ name, label, choices, suggested }) => {
    if (!choices) return settled[name] === true && label;
    const isKnown = !suggested || question !== '' || Boolean(values.choices[name]);
    return isKnown && `${label}: ${String(settled[name])}`;
  });
  return facts(
    titles.join(', ').replace(/(?<=, )./g, (first) => first.toLowerCase()),
    ...settings,
  );
}

function roundsSummary({ settings }: CouncilValues): string {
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

export function meetingSummary(
  { protocol, meeting, costCap }: CouncilValues,
  attended: boolean,
): string {
  return facts(
    (meeting.openings ?? opensSealed(setUpOf(protocol), attended))
      ? 'Sealed openings'
      : 'No openings',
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
