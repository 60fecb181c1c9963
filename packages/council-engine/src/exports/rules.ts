import type { BlockContent, ListItem } from 'mdast';
import { quotedWords } from '../input/quotes';
import type { SessionRecord } from '../record/record';
import { describeSource, type RuleCard } from '../record/rule-cards';
import { blockersOn, linesOf } from '../rules/cards';
import { describeRuleSet, DIRECTIONS, POLICY } from '../rules/wording';
import type { SessionState } from '../session/state';
import {
  bullets,
  emphasis,
  heading,
  item,
  list,
  paragraph,
  section,
  strong,
  subsection,
} from './nodes';
import { speech } from './speech';

/** A blocker leads the record, whatever was concluded beside it. */
export function blockers(state: SessionState, { ruleCards }: SessionRecord): BlockContent[] {
  if (state.rules?.decides) return [];
  return ruleCards
    .filter(({ stance }) => stance === 'blocker')
    .map((card) => paragraph(strong(`${card.name}’s rules block this:`), ` ${blockersOn(card)}`));
}

export function direction({ rules }: SessionState): ListItem[] {
  return rules?.direction ? [item([paragraph(strong('Direction:'), ` ${rules.direction}`)])] : [];
}

export function ruleChecks({ rules }: SessionState, { ruleCards }: SessionRecord): BlockContent[] {
  if (!rules || ruleCards.length === 0) return [];
  return section('Rule seats', [
    paragraph(`Checked against ${describeRuleSet(rules.set)}.`),
    ...ruleCards.flatMap(cardBlocks),
  ]);
}

function cardBlocks(card: RuleCard): BlockContent[] {
  const [, ...findings] = linesOf(card);
  const rejected = card.rejected.map(({ label, why }) => `Not accepted: ${label}, since ${why}.`);
  const { status, speech: words } = card.narration ?? {};
  return [
    heading(3, `${card.name}: ${card.verdict}`),
    ...(findings.length > 0 ? [list([...findings, ...rejected])] : []),
    ...(status === 'answered' && words
      ? [paragraph(emphasis('As its model explains it:')), speech(words)]
      : []),
  ];
}

export function evidence(state: SessionState, { ruleCards }: SessionRecord): BlockContent[] {
  return section(
    'Facts',
    ruleCards.flatMap(({ name, stated }) => {
      const items = stated.map(({ field, fact, shown }) =>
        item([
          paragraph(
            `${field.label}: `,
            strong(shown),
            ` (${describeSource(state, fact)}${fact.quote ? `: “${quotedWords(fact.quote)}”` : ''})`,
          ),
        ]),
      );
      return subsection(name, items.length > 0 ? [bullets(items)] : []);
    }),
  );
}

export function policy({ rules }: SessionState): BlockContent[] {
  const steps = Object.values(DIRECTIONS).map(({ name, when }) => `${name}: ${when}`);
  return rules?.direction
    ? section('How the direction is reached', [
        paragraph(POLICY),
        { ...list(steps), ordered: true },
      ])
    : [];
}
