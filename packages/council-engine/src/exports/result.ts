import type { BlockContent } from 'mdast';
import { dayOf } from '../input/dates';
import { plural } from '../input/text';
import { protocolName } from '../protocols/registry';
import type { SessionRecord } from '../record/record';
import { describeCost } from '../record/spend';
import { describeHolder, TERMINATIONS } from '../record/wording';
import { personName, ruleSeats, seatsOnRecord, seatWithRole } from '../session/queries';
import type { SessionState } from '../session/state';
import type { SeatRole } from '../session/terms';
import { conclusionName, headline, leadsWithRecommendation, why } from './conclusion';
import { dissent } from './dissent';
import { actions, lineage, outcomeReview } from './follow-up';
import { deliberationMap } from './map';
import { heading, link, list, paragraph, quotation, section, strong } from './nodes';
import { planChoice, steps } from './plan';
import type { RecordUrl } from './references';
import { blockers, policy, ruleChecks } from './rules';
import { describeSeat, offlineSeats } from './speakers';
import { speech } from './speech';
import { standing, vote } from './tallies';

/** The sections that every depth of the record has, in order. */
export const RESULT = [
  title,
  lineage,
  blockers,
  status,
  outcomeReview,
  steps,
  vote,
  standing,
  dissent,
  ruleChecks,
  why,
  planChoice,
  actions,
  gaps,
  deliberationMap,
  policy,
  particulars,
];

export function title(
  state: SessionState,
  { emptyChairsLine, caveat }: SessionRecord,
): BlockContent[] {
  const offline = offlineSeats(state).length;
  const blocks: BlockContent[] = [heading(1, state.question)];
  if (emptyChairsLine) blocks.push(paragraph(strong(emptyChairsLine)));
  if (caveat) blocks.push(paragraph(strong(caveat.statement)));
  if (offline > 0) {
    blocks.push(paragraph(strong('Offline mode:'), ` ${plural(offline, 'seat')} had no model.`));
  }
  return blocks;
}

function status(state: SessionState, record: SessionRecord): BlockContent[] {
  const { label, statement } = record.status;
  if (state.outline && leadsWithRecommendation(state))
    return section(conclusionName(state), [...headline(state, record), paragraph(statement)]);
  return section(label, [...decided(state, record), ...expectations(state)]);
}

/** What came of the session, in the words that were signed if any were. */
export function decided(state: SessionState, record: SessionRecord): BlockContent[] {
  const { conclusion, decision, ending } = state;
  const blocks: BlockContent[] = [paragraph(record.status.statement)];
  if (leadsWithRecommendation(state) || !conclusion) blocks.push(...headline(state, record));
  if (decision && state.vote) blocks.push(quotation(paragraph(state.vote.motion)));
  if (ending?.reason) blocks.push(paragraph('The reason given:'), speech(ending.reason));
  return blocks;
}

export function expectations({ decision }: SessionState): BlockContent[] {
  if (!decision) return [];
  return [
    list([
      `Expected result: ${decision.expectedResult}`,
      `Confidence: ${decision.confidencePercent}%`,
      `Review on: ${decision.reviewDate}`,
    ]),
  ];
}

export function gaps(_state: SessionState, record: SessionRecord): BlockContent[] {
  const rest = record.gaps.filter((gap) => gap !== record.caveat?.statement);
  return section('Gaps', rest.length > 0 ? [list(rest)] : []);
}

export function particulars(
  state: SessionState,
  { spend }: SessionRecord,
  recordUrl?: RecordUrl,
): BlockContent[] {
  const { termination, councilName, moderatorId, deciderId, ending } = state;
  const holderOf = (role: SeatRole) => {
    const { holder } = seatWithRole(state, role) ?? {};
    if (holder?.kind === 'person') return personName(state, holder.personId);
    return holder && describeHolder(holder);
  };
  const facts = {
    Protocol: protocolName(state.protocol) ?? state.protocol,
    'Why it stopped': termination && TERMINATIONS[termination],
    ...lengthOf(state),
    Cost: `${describeCost(spend)} (${plural(spend.calls, 'model call')})`,
    Council: councilName,
    Seats: [...seatsOnRecord(state), ...ruleSeats(state)]
      .map(({ id }) => describeSeat(state, id))
      .join(', '),
    Chair: holderOf('chair'),
    Checker: holderOf('checker'),
    'AI moderator': holderOf('moderator'),
    Moderator: moderatorId && personName(state, moderatorId),
    Decider: deciderId && personName(state, deciderId),
    Opened: toMinute(state.openedAt),
    Ended: ending && toMinute(ending.at),
    Tags: state.tags.join(', '),
    Id: state.id,
  };
  const items = Object.entries(facts).flatMap(([name, fact]) => (fact ? `${name}: ${fact}` : []));
  const whole = recordUrl ? [paragraph(link('The full record', recordUrl(state.id)))] : [];
  return section('Session', [list(items), ...whole]);
}

function lengthOf({ outline, stages, roundsCompleted, settings }: SessionState) {
  if (!outline)
    return { 'Rounds completed': `${roundsCompleted} of at most ${settings.maxRounds}` };
  const added = roundsCompleted - stages.filter(({ round }) => round !== undefined).length;
  return {
    'Phases held': stages.map((stage) => stage.title).join(', '),
    'Rounds of open discussion': added > 0 ? String(added) : undefined,
  };
}

const toMinute = (iso: string) => `${dayOf(iso)} ${iso.slice(11, 16)} UTC`;
