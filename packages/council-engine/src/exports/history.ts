import type { BlockContent } from 'mdast';
import { isStale } from '../lobby/openings';
import { describeAct } from '../record/acts';
import { fullText } from '../record/points';
import type { SessionRecord } from '../record/record';
import { timelineOf } from '../record/timeline';
import { roundName, whyUnanswered } from '../record/wording';
import {
  askerOf,
  byRound,
  contributions,
  isOpening,
  optionLabel,
  seatName,
  turnsIn,
} from '../session/queries';
import { MISSING, type SessionState } from '../session/state';
import type { Statement, Turn } from '../session/turn';
import { emphasis, heading, list, paragraph, section, strong } from './nodes';
import { describeSeat } from './speakers';
import { speech } from './speech';

export function positionsByRound(state: SessionState, record: SessionRecord): BlockContent[] {
  const changes = state.remarks.filter(({ position }) => position);
  const line = (said: Turn | Statement) =>
    `${describeSeat(state, said.seatId, said.holder)}: ${'status' in said ? outcomeOfTurn(state, record, said) : stanceIn(state, record, said)}`;
  return section(
    'How positions moved',
    byRound([...contributions(state), ...changes]).flatMap(({ round, turns }) => [
      heading(3, roundName(state, round)),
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
  const blocks = timelineOf(state).flatMap((entry): BlockContent[] => {
    switch (entry.kind) {
      case 'round':
        return [heading(3, roundName(state, entry.round))];
      case 'stage': {
        const turns = turnsIn(state, entry.stage).filter(({ sealed }) => !sealed);
        return [
          heading(3, entry.stage.title),
          ...turns.flatMap((turn) => turnBlocks(state, record, turn)),
        ];
      }
      case 'act':
        return [paragraph(emphasis(describeAct(state, entry.act)))];
      case 'turn':
        return turnBlocks(state, record, entry.turn);
      case 'remark': {
        const { seatId, holder, position, speech: words = MISSING } = entry.remark;
        const what = position ? stanceIn(state, record, entry.remark) : 'remarked';
        const speaker = paragraph(strong(describeSeat(state, seatId, holder)), `: ${what}`);
        return words ? [speaker, speech(words)] : [speaker];
      }
    }
  });
  return section('Transcript', blocks);
}

function turnBlocks(state: SessionState, record: SessionRecord, turn: Turn): BlockContent[] {
  const { seatId, holder, role, status, prompt, chosenBy, changeMyMind } = turn;
  const speaker = strong(describeSeat(state, seatId, holder));
  const answered = status === 'answered';
  const blocks: BlockContent[] = [
    role !== 'seat' && answered
      ? paragraph(speaker)
      : paragraph(speaker, `: ${outcomeOfTurn(state, record, turn)}`),
  ];
  // An AI moderator's prompt is its own turn, just above.
  if (prompt && chosenBy !== 'ai-moderator') {
    const asker = askerOf(state, turn);
    const askedBy = `Asked by ${asker ? seatName(state, asker) : 'the moderator'}:`;
    blocks.push(paragraph(emphasis(askedBy), ` ${prompt}`));
  }

  const words = answered ? fullText(state, turn) : turn.calls.at(-1)?.end?.partial;
  if (words && !answered) blocks.push(paragraph(emphasis('Partial text, not an answer:')));
  if (words) blocks.push(speech(words));
  if (changeMyMind)
    blocks.push(paragraph(emphasis('What would change their mind:')), speech(changeMyMind));
  return blocks;
}

function outcomeOfTurn(state: SessionState, record: SessionRecord, turn: Turn): string {
  if (turn.status === 'open') return 'has not answered yet';
  if (turn.status !== 'answered') return `no answer (${whyUnanswered(turn)})`;
  const marks = [
    turn.aloud && 'said aloud',
    turn.late && 'late opening',
    isOpening(turn) && isStale(state, turn) && 'stale opening',
  ].filter(Boolean);
  return stanceIn(state, record, turn) + marks.map((mark) => ` (${mark})`).join('');
}

function stanceIn(state: SessionState, { declarations }: SessionRecord, { id }: Statement): string {
  const declared = declarations.find(({ statementId }) => statementId === id);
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

export function brief({ brief: typed, criteria, attachments }: SessionState): BlockContent[] {
  return section('Brief', [
    ...(typed ? [speech(typed)] : []),
    ...(criteria.length > 0 ? [heading(3, 'Criteria'), list(criteria)] : []),
    ...attachments.flatMap(({ name, text }) => [heading(3, `Attachment: ${name}`), speech(text)]),
  ]);
}
