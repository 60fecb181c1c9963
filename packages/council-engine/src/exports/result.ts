import type { BlockContent } from 'mdast';
import { plural } from '../input/text';
import { fullText } from '../record/points';
import type { SessionRecord } from '../record/record';
import { describeCost } from '../record/spend';
import { CONCLUSION_SOURCES, describeHolder, NO_ADVICE, TERMINATIONS } from '../record/wording';
import { personName, seatsOnRecord, seatWithRole } from '../session/queries';
import { MISSING, type SessionState } from '../session/state';
import type { SeatRole } from '../session/terms';
import { emphasis, heading, list, paragraph, quotation, section, strong } from './nodes';
import { describeSeat, offlineSeats } from './speakers';
import { speech } from './speech';
import { standing, vote } from './tallies';

/** The sections that every depth of the record has, in order. */
export const RESULT = [title, outcome, vote, standing, dissent, why, actions, gaps, particulars];

function title(state: SessionState, { emptyChairsLine }: SessionRecord): BlockContent[] {
  const offline = offlineSeats(state).length;
  const blocks: BlockContent[] = [heading(1, state.question)];
  if (emptyChairsLine) blocks.push(paragraph(strong(emptyChairsLine)));
  if (offline > 0) {
    blocks.push(paragraph(strong('Offline mode:'), ` ${plural(offline, 'seat')} had no model.`));
  }
  return blocks;
}

/** With no person to sign, the recommendation is all that came of the session. */
const leadsWithRecommendation = ({ ending }: SessionState) => ending?.kind === 'not-signed';

function recommendation({ conclusion }: SessionState): BlockContent[] {
  if (!conclusion) return [];
  return [paragraph('The recommendation:'), quotation(paragraph(conclusion.recommendation))];
}

function outcome(state: SessionState, record: SessionRecord): BlockContent[] {
  const { decision, ending } = state;
  const blocks: BlockContent[] = [paragraph(record.outcome.statement)];
  if (leadsWithRecommendation(state)) blocks.push(...recommendation(state));
  if (decision && state.vote) blocks.push(quotation(paragraph(state.vote.motion)));
  if (ending?.reason) blocks.push(paragraph('The reason given:'), speech(ending.reason));
  if (decision) {
    blocks.push(
      list([
        `Expected result: ${decision.expectedResult}`,
        `Confidence: ${decision.confidencePercent}%`,
        `Review on: ${decision.reviewDate}`,
      ]),
    );
  }
  return section(record.outcome.label, blocks);
}

function dissent(state: SessionState, record: SessionRecord): BlockContent[] {
  return section(
    'Dissent',
    record.dissent.flatMap(({ seatId, stance, words }) => [
      paragraph(strong(describeSeat(state, seatId)), ` ${stance}:`),
      speech(words || MISSING),
    ]),
  );
}

function why(state: SessionState): BlockContent[] {
  const { conclusion } = state;
  if (!conclusion) return [];
  const chair = conclusion.source === 'chair' ? seatWithRole(state, 'chair') : undefined;
  return section('Why', [
    ...(leadsWithRecommendation(state) ? [] : recommendation(state)),
    paragraph(`${CONCLUSION_SOURCES[conclusion.source]}:`),
    speech(fullText(state, { ...conclusion, speech: conclusion.reasoning })),
    ...(chair?.holder.kind === 'model' ? [paragraph(emphasis(NO_ADVICE))] : []),
  ]);
}

function actions(state: SessionState): BlockContent[] {
  const items = state.actions.map(
    ({ text, ownerId, due }) => `${personName(state, ownerId)}, by ${due}: ${text}`,
  );
  return section('Actions', items.length > 0 ? [list(items)] : []);
}

function gaps(_state: SessionState, record: SessionRecord): BlockContent[] {
  return section('Gaps', record.gaps.length > 0 ? [list(record.gaps)] : []);
}

function particulars(state: SessionState, { spend }: SessionRecord): BlockContent[] {
  const { termination, councilName, moderatorId, deciderId, ending } = state;
  const holderOf = (role: SeatRole) => {
    const { holder } = seatWithRole(state, role) ?? {};
    if (holder?.kind === 'person') return personName(state, holder.personId);
    return holder && describeHolder(holder);
  };
  const facts = {
    'Why it stopped': termination && TERMINATIONS[termination],
    'Rounds completed': `${state.roundsCompleted} of at most ${state.settings.maxRounds}`,
    Cost: `${describeCost(spend)} (${plural(spend.calls, 'model call')})`,
    Council: councilName,
    Seats: seatsOnRecord(state)
      .map(({ id }) => describeSeat(state, id))
      .join(', '),
    Chair: holderOf('chair'),
    'AI moderator': holderOf('moderator'),
    Moderator: moderatorId && personName(state, moderatorId),
    Decider: deciderId && personName(state, deciderId),
    Opened: toMinute(state.openedAt),
    Ended: ending && toMinute(ending.at),
    Id: state.id,
  };
  const items = Object.entries(facts).flatMap(([name, fact]) => (fact ? `${name}: ${fact}` : []));
  return section('Session', [list(items)]);
}

const toMinute = (iso: string) => `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;
