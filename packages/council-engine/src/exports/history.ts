import type { BlockContent } from 'mdast';
import { isStale } from '../lobby/openings';
import { describeAct } from '../record/acts';
import { flagsIn } from '../record/flags';
import { stepsIn } from '../record/plan';
import type { SessionRecord } from '../record/record';
import { summariseStage, type TurnSummary } from '../record/stage-summary';
import { timelineOf } from '../record/timeline';
import {
  describeDeclaration,
  describeWithdrawal,
  roundName,
  whyUnanswered,
} from '../record/wording';
import {
  askerOf,
  byRound,
  contributions,
  isAside,
  isOpening,
  seatName,
  turnOf,
} from '../session/queries';
import { MISSING, type SessionState } from '../session/state';
import type { Statement, Turn } from '../session/turn';
import { markingTurn, unsupportedClaims } from './grounding';
import { bullets, emphasis, heading, list, paragraph, section, strong } from './nodes';
import { stageHeading, standingIn } from './phases';
import { stepList } from './plan';
import { pointsOfTurn, ratingOf } from './points';
import { sourcesIn } from './sources';
import { describeSeat } from './speakers';
import { speech } from './speech';

const movesPosition = ({ position, withdraws }: Statement) => Boolean(position ?? withdraws);

export function positionsByRound(state: SessionState, record: SessionRecord): BlockContent[] {
  const changes = state.remarks.filter(movesPosition);
  // Stages have summaries of their own, and an aside counts here only if it takes a position.
  const spoken = contributions(state).filter(
    (turn) => turn.stage === undefined && (!isAside(turn) || turn.position),
  );
  const line = (said: Turn | Statement) =>
    `${describeSeat(state, said.seatId, said.holder)}: ${'status' in said ? outcomeOfTurn(state, record, said) : stanceIn(state, record, said)}`;
  return section(
    'How positions moved',
    byRound([...spoken, ...changes]).flatMap(({ round, turns }) => [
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
        const summary = summariseStage(state, entry.stage);
        return [stageHeading(summary), ...summary.turns.flatMap((one) => inStage(state, one))];
      }
      case 'act':
        return [paragraph(emphasis(describeAct(state, entry.act)))];
      case 'turn':
        return turnBlocks(state, record, entry.turn);
      case 'remark': {
        const { seatId, holder, speech: words = MISSING } = entry.remark;
        const what = movesPosition(entry.remark)
          ? stanceIn(state, record, entry.remark)
          : 'remarked';
        const speaker = paragraph(strong(describeSeat(state, seatId, holder)), `: ${what}`);
        return words ? [speaker, speech(words)] : [speaker];
      }
    }
  });
  return section('Transcript', blocks);
}

function inStage(state: SessionState, summary: TurnSummary): BlockContent[] {
  const turn = turnOf(state, summary.turn.id);
  const stood = [standingIn(state, summary), turn.aloud && '(said aloud)']
    .filter(Boolean)
    .join(' ');
  const speaker = paragraph(
    strong(describeSeat(state, turn.seatId, turn.holder)),
    turn.nth ? `, draft ${turn.nth}` : '',
    stood && `: ${stood}`,
  );
  if (turn.sealed) return [speaker];
  if (turn.role !== 'checker') return [speaker, ...wordsIn(state, turn)];

  // As in the summary, a checker's own words are left out.
  const found = { checked: true, flags: flagsIn([turn]) };
  return summary.status === 'answered'
    ? [speaker, bullets([unsupportedClaims(state, found)])]
    : [speaker];
}

function wordsIn(state: SessionState, turn: Turn): BlockContent[] {
  const { status, calls, speech: words = MISSING, sections = [] } = turn;
  if (status !== 'answered') {
    const partial = calls.at(-1)?.end?.partial;
    return partial ? [paragraph(emphasis('Partial text, not an answer:')), speech(partial)] : [];
  }

  const mark = markingTurn(state, turn);
  const lists = sections
    .filter(({ name }) => name !== 'confidence')
    .flatMap((one): BlockContent[] => {
      if (one.name === 'steps') return stepList(stepsIn(turn));
      const title = emphasis(`${one.title}:`);
      const isOneWord = ratingOf(one) && one.points.every(({ text, notes }) => !text && !notes);
      if (isOneWord) return [paragraph(title, ` ${ratingOf(one)}`)];
      return [paragraph(title), ...pointsOfTurn(state, one, mark)];
    });
  return [...(words ? [speech(mark(words))] : []), ...lists, ...sourcesIn(state, turn)];
}

function turnBlocks(state: SessionState, record: SessionRecord, turn: Turn): BlockContent[] {
  const { seatId, holder, role, status, prompt, chosenBy, changeMyMind } = turn;
  const speaker = strong(describeSeat(state, seatId, holder));
  const answered = status === 'answered';
  const blocks: BlockContent[] = [
    answered && (role !== 'seat' || (isAside(turn) && !turn.position))
      ? paragraph(speaker)
      : paragraph(speaker, `: ${outcomeOfTurn(state, record, turn)}`),
  ];
  // An AI moderator's prompt is its own turn, just above.
  if (prompt && chosenBy !== 'ai-moderator') {
    const asker = askerOf(state, turn);
    const askedBy = `Asked by ${asker ? seatName(state, asker) : 'the moderator'}:`;
    blocks.push(paragraph(emphasis(askedBy), ` ${prompt}`));
  }

  blocks.push(...wordsIn(state, turn));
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

function stanceIn(
  state: SessionState,
  { declarations }: SessionRecord,
  { id, withdraws }: Statement,
): string {
  if (withdraws) return describeWithdrawal(state, withdraws);
  const declared = declarations.find(({ statementId }) => statementId === id);
  return declared ? describeDeclaration(state, declared) : 'declared no position';
}

export function brief(state: SessionState): BlockContent[] {
  const { brief: typed, criteria, attachments, context } = state;
  // It has been given already, as the context.
  if (context?.source === 'brief') return [];
  return section('Brief', [
    ...(typed ? [speech(typed)] : []),
    ...(criteria.length > 0 ? [heading(3, 'Criteria'), list(criteria)] : []),
    ...attachments.flatMap(({ name, text }) => [heading(3, `Attachment: ${name}`), speech(text)]),
  ]);
}
