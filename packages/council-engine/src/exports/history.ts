import type { BlockContent } from 'mdast';
import type { SessionRecord } from '../record/record';
import { whyUnanswered } from '../record/wording';
import { byRound, optionLabel } from '../session/queries';
import { MISSING, type SessionState, type Turn } from '../session/state';
import { emphasis, heading, list, paragraph, section, strong } from './nodes';
import { describeSeat, revealed } from './speakers';
import { speech } from './speech';

export function positionsByRound(state: SessionState, record: SessionRecord): BlockContent[] {
  const line = (turn: Turn) =>
    `${describeSeat(state, turn.seatId, turn.holder)}: ${outcomeOfTurn(state, record, turn)}`;
  return section(
    'How positions moved',
    byRound(revealed(state)).flatMap(({ round, turns }) => [
      heading(3, `Round ${round}`),
      list(turns.map(line)),
    ]),
  );
}

export function ballots(state: SessionState): BlockContent[] {
  const counted = state.vote?.result ? state.vote.ballots : [];
  return section(
    'Ballots',
    counted.flatMap(({ seatId, choice = MISSING, reason }) => [
      paragraph(strong(describeSeat(state, seatId)), `: ${choice}`),
      ...(reason ? [speech(reason)] : []),
    ]),
  );
}

export function transcript(state: SessionState, record: SessionRecord): BlockContent[] {
  const all = revealed(state, state.turns);
  const blocksOf = (turns: Turn[]) => turns.flatMap((turn) => turnBlocks(state, record, turn));
  // A chair's answer is the conclusion, which has already been given.
  const silentChair = all.filter(({ role, status }) => role === 'chair' && status !== 'answered');
  return section('Transcript', [
    ...byRound(all).flatMap(({ round, turns }) => [
      heading(3, `Round ${round}`),
      ...blocksOf(turns),
    ]),
    ...(silentChair.length > 0 ? [heading(3, 'Conclusion'), ...blocksOf(silentChair)] : []),
  ]);
}

function turnBlocks(state: SessionState, record: SessionRecord, turn: Turn): BlockContent[] {
  const { seatId, holder, role, status, prompt, chosenBy } = turn;
  const speaker = strong(describeSeat(state, seatId, holder));
  const answered = status === 'answered';
  const blocks: BlockContent[] = [
    role === 'moderator' && answered
      ? paragraph(speaker)
      : paragraph(speaker, `: ${outcomeOfTurn(state, record, turn)}`),
  ];
  // An AI moderator's prompt is its own turn, just above.
  if (prompt && chosenBy !== 'ai-moderator') {
    blocks.push(paragraph(emphasis('Asked by the moderator:'), ` ${prompt}`));
  }

  const words = answered ? (turn.speech ?? MISSING) : turn.calls.at(-1)?.end?.partial;
  if (words && !answered) blocks.push(paragraph(emphasis('Partial text, not an answer:')));
  return words ? [...blocks, speech(words)] : blocks;
}

function outcomeOfTurn(state: SessionState, { declarations }: SessionRecord, turn: Turn): string {
  if (turn.status === 'open') return 'has not answered yet';
  if (turn.status !== 'answered') return `no answer (${whyUnanswered(turn)})`;
  const declared = declarations.find(({ turnId }) => turnId === turn.id);
  if (!declared) return 'declared no position';

  const { optionId, confidence, changedFrom } = declared;
  return [
    `backed “${optionLabel(state, optionId)}”`,
    confidence && `with ${confidence} confidence`,
    changedFrom && `instead of “${optionLabel(state, changedFrom)}”`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function brief(state: SessionState): BlockContent[] {
  return section('Brief', state.brief ? [speech(state.brief)] : []);
}
