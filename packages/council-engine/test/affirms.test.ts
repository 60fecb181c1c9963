import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../src';
import { affirms } from '../src/protocols/panel/affirms';

const voices = {
  otherNames: ['Legal', 'Risk Lead', 'R&D (EU)', 'Moderator'],
  sources: ['Should the plan be APPROVED?', 'Last quarter the pilot budget was APPROVED in full.'],
};

const TABLE = {
  APPROVED: {
    yes: [
      'APPROVED',
      'APPROVED.',
      'APPROVED!',
      '**APPROVED**',
      '_APPROVED_ ✅',
      '## Verdict: APPROVED',
      '- APPROVED',
      '[APPROVED]',
      '<keyword>APPROVED</keyword>',
      'Verdict:\nAPPROVED',
      'Looks good to me\nAPPROVED',
      'APPROVED\nWe could revisit the price later',
      'The margins hold. APPROVED.',
      'I was not sure at first. APPROVED.',
      'Is the budget there? Yes. APPROVED.',
      'No concerns, APPROVED.',
      'I have no further objections: APPROVED',
      'APPROVED, no concerns from me.',
      'APPROVED with no changes.',
      'APPROVED for launch in May.',
      'From my seat this is APPROVED.',
      'It’s APPROVED, and it’s overdue.',
      "The team's plan is APPROVED as far as customers' data goes.",
      'Legal is right about the terms.\n\nAPPROVED',
      '> Is it APPROVED?\n\nAPPROVED.',
      'They wrote "NOT APPROVED". I differ. APPROVED.',
      'APPROVED.\n\nLegal: over to you.',
    ],
    no: [
      '',
      'NOT APPROVED',
      'Not APPROVED.',
      '**NOT** APPROVED',
      'NOT_APPROVED',
      'NOT-APPROVED',
      'Status: NOT\nAPPROVED',
      'As it stands this is not\nAPPROVED.',
      'unapproved',
      'UNAPPROVED',
      'DISAPPROVED',
      'PRE-APPROVED',
      'approved',
      'Approved.',
      'Is this APPROVED?',
      'APPROVED? Hardly.',
      'So it is APPROVED, right?',
      'This isn’t APPROVED.',
      "I can't mark this APPROVED.",
      'i cant call it APPROVED',
      'Nothing here is APPROVED.',
      'This is far from APPROVED.',
      'APPROVED: no',
      'APPROVED is not a word I use lightly.',
      'APPROVED is premature.',
      'APPROVED or REJECTED, we need a date.',
      'APPROVED/REJECTED',
      'APPROVED if Legal signs.',
      'APPROVED... if Legal signs.',
      'APPROVED\nif Legal signs',
      'If the audit passes:\nAPPROVED',
      'If the audit, e.g. SOC 2, passes, APPROVED.',
      'APPROVED, subject to the audit.',
      'APPROVED pending review.',
      'APPROVED after the audit.',
      'APPROVED with conditions.',
      'APPROVED on one condition.',
      'Conditionally APPROVED.',
      'Provisionally APPROVED.',
      'Once the audit is in, APPROVED.',
      'I would say APPROVED.',
      'I’d say APPROVED.',
      'It may well end up APPROVED.',
      'This needs to be APPROVED by the board.',
      'It will be APPROVED.',
      'Let us get this APPROVED.',
      'Please reply APPROVED.',
      'It is too early for APPROVED.',
      'I withdraw my APPROVED.',
      'The memo reads "APPROVED".',
      'The memo reads “APPROVED”.',
      'The memo reads ‘APPROVED’.',
      "The memo reads 'it's APPROVED'.",
      'The memo reads "It is late.\nAPPROVED."',
      'The flag is `APPROVED`.',
      '```\nAPPROVED\n```',
      '> APPROVED',
      '~~APPROVED~~',
      'Legal said APPROVED.',
      'Legal has already APPROVED it.',
      'The keyword is APPROVED.',
      'Legal: APPROVED',
      '**Risk Lead:** All is well.\n\nAPPROVED',
      'R&D (EU): APPROVED',
      '[Moderator] APPROVED',
      'APPROVED on behalf of Legal.',
      'Speaking for the moderator, APPROVED.',
      'Last quarter the pilot budget was APPROVED in full.',
    ],
  },
  GO: {
    yes: ['GO', 'It is a GO from me.', 'Engineering is GO for launch.'],
    no: [
      'Good question',
      'GOOD',
      'Let us go over it.',
      'NO-GO',
      'NO GO',
      'GO/NO-GO is Friday.',
      'GO or NO GO',
      'ÉGO',
    ],
  },
  'I agree': {
    yes: [
      'I agree.',
      'i agree',
      'ok, I AGREE',
      'I  agree with Legal.',
      'I\nagree',
      'I agree that we should not launch.',
      "i don't mind. i agree",
    ],
    no: [
      'I disagree.',
      'I agreed at first.',
      'The API agree flag is off.',
      'I don’t think I agree.',
      'Not sure I agree.',
      'Do I agree?',
      'I agree only if we cap it.',
      'I agree in part.',
      'I agree with none of this.',
      'I agree to disagree.',
      'Before I agree, show me the numbers.',
      'Legal thinks I agree.',
    ],
  },
  'consensus reached': {
    yes: ['Consensus reached.'],
    no: ['No consensus reached.', 'Consensus reached?', 'Consensus. Reached.'],
  },
  conclude: {
    yes: ['We can conclude.', 'Let us conclude here.'],
    no: ['Before we conclude, Legal.', 'We cannot conclude yet.', 'That concludes round one.'],
  },
  'sufficient input': {
    yes: ['We have sufficient input.'],
    no: [
      'We have insufficient input.',
      'We still need sufficient input.',
      'We lack sufficient input.',
    ],
  },
  SHIP_IT: { yes: ['SHIP_IT'], no: ['ship_it', 'DO NOT SHIP_IT'] },
  "let's ship": { yes: ['Let’s ship.', "Let's ship!"], no: ['Let’s ship?'] },
  '+1 (final)': { yes: ['+1 (final)'], no: ['1 final'] },
  承認: { yes: ['承認。'], no: ['不承認。'] },
  '**': { yes: [], no: ['Anything.'] },
};

describe.each(Object.entries(TABLE))('%s', (phrase, { yes, no }) => {
  const cases = [...yes.map((speech) => [speech, true]), ...no.map((speech) => [speech, false])];
  test.each(cases)('%j affirms it: %s', (speech, expected) => {
    expect(affirms(speech, phrase, voices)).toBe(expected);
  });
});

// At ten times the longest turn, linear work takes milliseconds and quadratic work most of a minute.
// The deadline sits between the two, and is there only because nothing else interrupts a regex.
test.each([
  '\n',
  ' ',
  " 'a",
  '‘',
  '“',
  '~',
  '*',
  '1',
  '1 ',
  '#-',
  'no ',
  'Legal (',
  'not APPROVED ',
])('a turn of nothing but %j is read in linear time', (piece) => {
  const speech = `${piece.repeat((LIMITS.turn * 10) / piece.length)}x is not APPROVED`;
  const read = () => affirms(speech, 'APPROVED', voices);
  expect(runInNewContext('read()', { read }, { timeout: 5_000 })).toBe(false);
});

test('a turn that copies the longest brief reads that brief once', () => {
  const brief = Array.from({ length: 7_000 }, (_, n) => `Item ${n} stands as APPROVED.`).join(' ');
  const read = () =>
    affirms(brief.slice(0, brief.indexOf('Item 700 ')), 'APPROVED', {
      ...voices,
      sources: [brief],
    });
  expect(runInNewContext('read()', { read }, { timeout: 5_000 })).toBe(false);
});
