import { LIMITS } from '../../input/limits';
import { asPlainMarkdown } from '../../input/markdown';
import { clip, plural } from '../../input/text';
import { ruleCards, type RuleCard } from '../../record/rule-cards';
import { describeFired, describeUnknown, unknownsIn } from '../../rules/cards';
import type { Direction } from '../../rules/findings';
import type { Stance } from '../../rules/rule-set';
import { factsInForce, personName, ruleSeats } from '../../session/queries';
import type { Point, Section } from '../../session/sections';
import type { SessionState } from '../../session/state';
import type { Computed } from '../protocol';

/** All of a Review's conclusion that code writes. */

const MOST_THAT_COULD_STOP = 6;
const and = new Intl.ListFormat('en-GB');

export function recommendationOf(state: SessionState): string {
  const cards = ruleCards(state);
  const saying = (stance: Stance, verb: string) => {
    const names = cards.filter((card) => card.stance === stance).map(({ name }) => name);
    return `${and.format(names)} ${verb}${names.length === 1 ? 's' : ''}`;
  };
  const because = (stance: Stance) =>
    cards
      .flatMap(({ fired }) => fired.filter((rule) => rule.stance === stance))
      .map((rule) => describeFired({ ...rule, actual: undefined }))
      .join(' ');
  const unclear = cards.flatMap(({ missing }) =>
    missing.filter((one) => one.blocks && one.unclear),
  );

  const lines: Record<Direction, string> = {
    blocked: `Do not proceed: ${saying('blocker', 'block')} it. ${because('blocker')}`,
    decline: `Decline: ${saying('no', 'say')} no, and no seat says yes. ${because('no')}`,
    'confirm-first': `Confirm first: the brief leaves open what could block it. Still to settle: ${unknownsIn(unclear)}.`,
    'trade-off': `Weigh the trade-off: ${saying('no', 'say')} no, and ${saying('yes', 'say')} yes. ${because('no')} ${because('yes')}`,
    conditional: `Proceed only on conditions, which ${saying('conditional', 'set')}. ${because('conditional')}`,
    'insufficient-facts': 'No direction yet: too few facts are stated to check any rule.',
    proceed: 'Proceed, on the stated facts: no rule that could be checked stands against it.',
  };
  const line = lines[state.rules?.direction ?? 'insufficient-facts'];
  const passedOver = unseated(state).flatMap(({ name, enabled }) => (enabled ? name : []));
  // A blocker may have been avoided this way, so it is said where it cannot be missed.
  const caveat =
    passedOver.length > 0 ? ` This session left out the rules of ${and.format(passedOver)}.` : '';
  return clip(line, LIMITS.passage - caveat.length) + caveat;
}

const unseated = (state: SessionState) =>
  (state.rules?.set.seats ?? []).filter(
    ({ id }) => !ruleSeats(state).some(({ own }) => own.id === id),
  );

/** The unstated facts on which a blocker turns, by seat. Those that the brief touches on come first. */
function couldStop(cards: readonly RuleCard[]): Point[] {
  const lacking = [true, false].flatMap((unclear) =>
    cards.flatMap(({ seatId, missing }) =>
      missing
        .filter((one) => one.blocks && one.unclear === unclear)
        .map((one) => ({ ...one, seatId })),
    ),
  );
  const points = lacking.slice(0, MOST_THAT_COULD_STOP).map(({ seatId, field, unclear }) => ({
    seatId,
    ...(unclear && { rating: 'Confirm first' }),
    text: asPlainMarkdown(describeUnknown(field)),
  }));
  const more = lacking.length - points.length;
  return more > 0 ? [...points, ...plain(`+${more} more`)] : points;
}

function alsoUnchecked(cards: readonly RuleCard[]): Point[] {
  const counts = cards
    .map(({ name, missing }) => ({ name, count: missing.filter(({ blocks }) => !blocks).length }))
    .filter(({ count }) => count > 0)
    .map(({ name, count }) => `${plural(count, 'fact')} for ${name}`);
  if (counts.length === 0) return [];
  return plain(
    `Some rules that cannot block it went unchecked, for want of ${and.format(counts)}.`,
  );
}

function assumptions(state: SessionState): Point[] {
  const { name, version, illustrative, assumptions: own = [] } = state.rules?.set ?? {};
  const stated = factsInForce(state).filter(({ value }) => value !== null);
  const people = new Set(stated.flatMap(({ by }) => (by ? personName(state, by) : [])));
  return plain(
    stated.length > 0 && 'The facts are true as stated. None was checked against any other source.',
    stated.some(({ source }) => source === 'model') &&
      'A model read each quoted passage rightly. Code checked only that the words, and any number, are in the brief.',
    people.size > 0 && `What ${and.format(people)} stated in the room overrules the brief.`,
    `The policy is ${name}, version ${version}${illustrative ? ', whose thresholds are illustrative' : ''}.`,
    ...own,
  );
}

function leftOut(state: SessionState): Point[] {
  return plain(
    ...unseated(state).map(
      ({ name, enabled }) =>
        `The rules of ${name}, which is switched off${enabled ? ' for this session' : ''}.`,
    ),
    state.options.length > 0 &&
      `The choice among ${and.format(state.options.map(({ label }) => `“${label}”`))}. Rules check one proposal, and rank no options.`,
    ...(state.rules?.set.leftOut ?? []),
    'Anything that no rule asks about.',
  );
}

const plain = (...texts: (string | false)[]): Point[] =>
  texts.flatMap((text) => (text ? { text: asPlainMarkdown(text) } : []));

export function closingSections(state: SessionState): Section[] {
  const cards = ruleCards(state);
  return [
    { name: 'couldStop', title: 'Could stop this', points: couldStop(cards) },
    { name: 'unchecked', title: 'Also unchecked', points: alsoUnchecked(cards) },
    { name: 'assumptions', title: 'Assumptions', points: assumptions(state) },
    { name: 'leftOut', title: 'Matters left out', points: leftOut(state) },
  ].filter(({ points }) => points.length > 0);
}

/** The conclusion when no chair words it. */
export function directionInWords(state: SessionState): Computed {
  const lines = ruleCards(state).map(({ name, verdict, fired, stance }) => {
    const decisive = fired.filter((rule) => rule.stance === stance).map(describeFired);
    return `- ${asPlainMarkdown([`${name}: ${verdict}.`, ...decisive].join(' '))}`;
  });
  return {
    recommendation: recommendationOf(state),
    reasoning: clip(lines.join('\n'), LIMITS.turn),
    sections: closingSections(state),
  };
}
