import type { BlockContent } from 'mdast';
import type { SessionRecord } from '../record/record';
import { MISSING, type SessionState } from '../session/state';
import { marking } from './grounding';
import { paragraph, section, strong } from './nodes';
import { describeSeat } from './speakers';
import { speech } from './speech';

export function dissent(state: SessionState, record: SessionRecord): BlockContent[] {
  const flags = record.grounding?.flags ?? [];
  const entries = record.dissent.flatMap(({ seatId, stance, words }) => [
    paragraph(strong(describeSeat(state, seatId)), ` ${stance}:`),
    speech(marking(flags.filter((flag) => flag.seatId === seatId))(words || MISSING)),
  ]);
  if (!state.outline || !state.conclusion) return section('Dissent', entries);

  const absent = record.emptyChairs.map(({ seatId, cause }) =>
    paragraph(
      strong(describeSeat(state, seatId)),
      ` is an empty chair (${cause}). Its silence is not agreement.`,
    ),
  );
  // With one voice or none, there was nobody to dissent.
  const couldDissent = state.stages.filter(({ role }) => role === 'seat').length > 1;
  const none = entries.length === 0 && couldDissent ? [paragraph('None was recorded.')] : [];
  return section('Dissent', [...entries, ...none, ...absent]);
}
