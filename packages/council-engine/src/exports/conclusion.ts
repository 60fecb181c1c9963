import type { BlockContent, ListItem } from 'mdast';
import type { SessionRecord } from '../record/record';
import { stageSummaries } from '../record/stage-summary';
import { CONCLUSION_SOURCES, NO_ADVICE } from '../record/wording';
import { answersIn, seatName, seatWithRole } from '../session/queries';
import { pointsIn, type Section } from '../session/sections';
import type { SessionState } from '../session/state';
import { unsupportedClaims } from './grounding';
import {
  bullets,
  emphasis,
  heading,
  item,
  paragraph,
  quotation,
  section,
  strong,
  subsection,
} from './nodes';
import { notesOf, pointsOfConclusion, ratingOf } from './points';
import { sourcesIn } from './sources';
import { speech, worded } from './speech';

/** With no person to sign, the recommendation is all that came of the session. */
export const leadsWithRecommendation = ({ ending }: SessionState) => ending?.kind === 'not-signed';

/** The recommendation, and how far it can be trusted. */
export function headline(state: SessionState, { grounding }: SessionRecord): BlockContent[] {
  const { conclusion } = state;
  const facts = [
    ...(conclusion?.sections ?? []).flatMap((one) => rated(state, one)),
    ...(grounding ? [unsupportedClaims(state, grounding)] : []),
  ];
  const isUnderItsName = state.outline && leadsWithRecommendation(state);
  return [
    ...(conclusion && !isUnderItsName ? [paragraph('The recommendation:')] : []),
    ...(conclusion ? [quotation(paragraph(conclusion.recommendation))] : []),
    ...(facts.length > 0 ? [bullets(facts)] : []),
  ];
}

function rated(state: SessionState, one: Section): ListItem[] {
  const [point] = one.points;
  const rating = ratingOf(one);
  if (!rating || !point) return [];
  const words = one.name === 'verdict' ? `${rating}. ${meaningOf(state, rating)}` : rating;
  const lead = [strong(`${one.title}:`), ` ${words}${point.text ? '. ' : ''}`];
  return [item(worded(lead, point.text), notesOf(point))];
}

function meaningOf(state: SessionState, verdict: string): string {
  const [leader] = pointsIn(answersIn(state, 'triage')[0], 'leader');
  if (!leader?.seatId) return 'The drafts agreed, so none was attacked.';
  const fates: Record<string, string> = {
    survived: 'stands after the attack',
    modified: 'was corrected after the attack',
    overturned: 'fell to the attack, so the answer was rebuilt',
  };
  return `${seatName(state, leader.seatId)}’s draft led, and ${fates[verdict] ?? 'was attacked'}.`;
}

export function why(state: SessionState, record: SessionRecord): BlockContent[] {
  const { conclusion } = state;
  if (!conclusion) return [];
  const chair = conclusion.source === 'chair' ? seatWithRole(state, 'chair') : undefined;
  const sections = (conclusion.sections ?? []).filter((one) => !ratingOf(one));
  return section('Why', [
    ...(leadsWithRecommendation(state) ? [] : headline(state, record)),
    paragraph(`${CONCLUSION_SOURCES[conclusion.source]}:`),
    speech(conclusion.reasoning),
    ...(chair?.holder.kind === 'model' ? [paragraph(emphasis(NO_ADVICE))] : []),
    ...chairsFindings(state),
    ...sections.flatMap((one) => [heading(3, one.title), ...pointsOfConclusion(state, one)]),
    ...subsection(
      'Sources',
      state.turns.flatMap((turn) => sourcesIn(state, turn)),
    ),
  ]);
}

/** What the chair settled along the way and gave a reason for, such as triage's path and its leader. */
function chairsFindings(state: SessionState): BlockContent[] {
  return stageSummaries(state)
    .filter(({ stage }) => stage.role === 'chair')
    .flatMap(({ stage, turns }) => {
      const items = turns
        .flatMap(({ findings }) => findings)
        .filter(({ tally, text }) => tally && text)
        .map(({ title, tally, text }) => item(worded([strong(`${title}:`), ` ${tally}. `], text)));
      return subsection(stage.title, items.length > 0 ? [bullets(items)] : []);
    });
}
