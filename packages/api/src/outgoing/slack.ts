import { clip, formatCount, plural, type Tally } from '@council/engine';
import type { DecisionPayload, Payload } from './payload';
import { TOPIC_NAMES } from './terms';

/** Slack refuses a whole message in which one text is longer. */
const TEXT_LIMIT = 3000;

/** Keeps a message readable in a channel, and far below Slack's 50 blocks. */
const DISSENT = { quoted: 5, length: 600 };

const escape = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Users' words go only in `plain_text`, where Slack reads no markup, and escaped as well. */
function plain(words: string, limit = TEXT_LIMIT) {
  const text = clip(escape(words), limit).replace(/&[a-z]*…$/, '…');
  return { type: 'plain_text', text, emoji: false };
}

const section = (words: string, limit?: number) => ({ type: 'section', text: plain(words, limit) });

const note = (...lines: string[]) => ({
  type: 'context',
  elements: lines.map((line) => plain(line)),
});

const link = (url: string, label: string) => ({
  type: 'section',
  text: { type: 'mrkdwn', text: `<${escape(url)}|${label}>`, verbatim: true },
});

/** The body for one of Slack's incoming webhooks. */
export function toSlack(payload: Payload) {
  const title = TOPIC_NAMES[payload.type];
  return {
    // Slack shows this in a notification and does read it as markup, so it holds nobody's words.
    text: `Council: ${title.toLowerCase()}`,
    blocks: [{ type: 'header', text: plain(title) }, ...blocksOf(payload)],
  };
}

function blocksOf({ type, data }: Payload) {
  if (type === 'test') return [section('Council can post to this channel.')];

  const question = section(data.session.question);
  if (type === 'session.opened') {
    const { moderator, url } = data.session;
    const who = moderator === null ? 'No person takes part.' : `Moderated by ${moderator}.`;
    return [question, note(who), link(url, 'Open the session')];
  }

  const { motion, statement, expectedResult, vote, emptyChairs, url } = data.decision;
  const decided = [question, section(`Decision: ${motion}`)];
  if (type === 'review.due') {
    return [
      ...decided,
      section(`Expected result: ${expectedResult}`),
      note(statement, `The review is due on ${data.due}.`),
      link(url, 'Review the outcome'),
    ];
  }
  return [
    ...decided,
    ...dissentIn(data.decision),
    note(
      statement,
      ...tallyLine('People', vote.people),
      ...tallyLine('AI', vote.ai),
      ...(emptyChairs.length > 0 ? [`${plural(emptyChairs.length, 'empty chair')}.`] : []),
    ),
    link(url, 'Read the record'),
  ];
}

function dissentIn({ dissent }: DecisionPayload) {
  const quoted = dissent
    .slice(0, DISSENT.quoted)
    .map(({ name, byPerson, stance, words }) =>
      section(`${name}${byPerson ? '' : ' (AI)'} ${stance}: ${words}`, DISSENT.length),
    );
  const rest = dissent.length - quoted.length;
  return rest > 0
    ? [...quoted, note(`The record has more dissent (${formatCount(rest)}).`)]
    : quoted;
}

function tallyLine(voters: string, tally: Tally): string[] {
  const counts = Object.entries(tally).flatMap(([choice, count]) =>
    count > 0 ? `${count} ${choice}` : [],
  );
  return counts.length > 0 ? [`${voters}: ${counts.join(', ')}.`] : [];
}
