import { LIMITS } from '../../input/limits';
import { asPlainMarkdown } from '../../input/markdown';
import { sentencesIn } from '../../input/sentences';
import { clip, plural } from '../../input/text';
import { firstWords } from '../../input/words';
import { passagesOf, proseOf } from '../../offline/passages';
import { NO_ROLE, type Step, type WorkPlan } from '../../record/plan';
import { wholeBrief } from '../../session/queries';
import type { SessionState } from '../../session/state';
import { anyWord } from '../words';

const MAX_ITEMS = 10;
const TITLE_WORDS = 12;
const QUOTE_CHARACTERS = 400;

/** A marker, and its text with the indented lines that it wraps onto. */
const LIST_ITEM =
  /^[ \t]*(?:[-*+•]|(\d+)[.)]) +(?:\[[ x]\] +)?(\S.*(?:\n[ \t]+(?![-*+•] |\d+[.)] )\S.*)*)/gm;
const OBLIGES = anyWord('must|needs?|should|ha(?:ve|s) to|requires?|required|deadline|due|before');

interface Item {
  text: string;
  /** Whether it is the next of a numbered list, whose order is the only one that a brief declares. */
  follows?: boolean;
}

/** The brief's list items, and its sentences that oblige. A brief with neither gives all its sentences. */
function itemsOf(brief: string): Item[] {
  const prose = proseOf(brief);
  const listed = [...prose.matchAll(LIST_ITEM)].map(([, number, text = ''], index, all) => ({
    text: text.replace(/\s+/g, ' '),
    follows: Number(number) - Number(all[index - 1]?.[1]) === 1,
  }));
  const sentences = [...new Set(passagesOf(prose.replace(LIST_ITEM, '')))].map((text) => ({
    text,
  }));
  const items = [...listed, ...sentences.filter(({ text }) => OBLIGES.test(text))];
  return items.length > 0 ? items : sentences;
}

function titleOf(text: string): string {
  const whole = (sentencesIn(text)[0] ?? '').replace(/\*\*|`|\.$/g, '').trim() || text;
  const start = firstWords(whole, TITLE_WORDS);
  return clip(start.length < whole.length ? `${start}…` : whole, LIMITS.option);
}

const quoted = (text: string) => `“${clip(text, QUOTE_CHARACTERS)}”`;
const plain = (text: string) => quoted(asPlainMarkdown(text.replace(/\s+/g, ' ')));

function worded(text: string) {
  const title = titleOf(text);
  const saysAll = title === text.replace(/\.$/, '');
  return { title, description: saysAll ? 'From the brief.' : `From the brief: ${quoted(text)}` };
}

/** A plan made without a model. It arranges the brief's own words, and the same brief gives the same plan. */
export function fallbackPlan(state: SessionState): WorkPlan {
  const { question, criteria } = state;
  const found = itemsOf(wholeBrief(state));
  const work = found.slice(0, MAX_ITEMS).map(({ text, follows }, index) => ({
    ...worded(text),
    dependsOn: [follows ? index : 0],
  }));
  if (work.length === 0) {
    const description = 'The brief gives nothing to make steps from.';
    work.push({ title: 'List the work', description, dependsOn: [0] });
  }

  const loose = work
    .map((_, index) => index + 1)
    .filter((index) => !work.some(({ dependsOn }) => dependsOn.includes(index)));
  const judged =
    criteria.length > 0 ? `the criteria: ${criteria.map(plain).join(', ')}` : 'the goal.';
  const steps: Omit<Step, 'role'>[] = [
    {
      title: 'Agree the goal and its owners',
      description: `The question: ${plain(question)}`,
      dependsOn: [],
    },
    ...work,
    { title: 'Check the result', description: `Hold it against ${judged}`, dependsOn: loose },
  ];

  const taken = found.length > MAX_ITEMS ? `the first ${MAX_ITEMS} of the ` : 'the ';
  const middle =
    found.length > 0
      ? `work through ${taken}${plural(found.length, 'point')} taken from the brief`
      : 'list the work';
  return {
    summary: `Fallback plan for ${quoted(question)}: agree the goal, ${middle}, and check the result.`,
    steps: steps.map((step) => ({ ...step, role: NO_ROLE })),
  };
}
