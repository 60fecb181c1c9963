import { describe, expect, test } from 'vitest';
import { Detail, toMarkdown, toTranscript } from '../src';
import {
  challenge,
  challengeWithAna,
  collaborate,
  debate,
  direct,
  quickChallenge,
  TIMES_OUT,
} from './exports-histories';
import { ANA } from './exports-sitting';

const held = async (room) => (await room).state();
const result = async (room) => toMarkdown(await held(room), 'result');
const sectionsOf = (markdown) => markdown.match(/(?<=^## ).*/gm);
const under = (markdown, title) => markdown.split(`# ${title}\n\n`)[1].split(/\n\n#/)[0];
const opening = (markdown) => markdown.split('\n\n## ')[0].split('\n\n').slice(1);
const lines = (...all) => all.join('\n');

const [COLLABORATE, DEBATE, CHALLENGE] = await Promise.all(
  [collaborate(), debate(), challenge()].map(held),
);

test('each depth adds to the last, and the map follows the text', () => {
  const brief = ['Synthesis', 'Positions', 'Dissent', 'Why', 'Deliberation map', 'Session'];
  expect(Detail.options.map((detail) => sectionsOf(toMarkdown(CHALLENGE, detail)))).toEqual([
    brief,
    [...brief, 'Context', 'Phases'],
    [...brief, 'Context', 'Phases', 'Transcript'],
  ]);
});

test('a phase’s summary has each seat’s first sentence, and only the transcript has the rest', () => {
  const phases = toMarkdown(DEBATE, 'phases');
  expect(under(phases, 'Draft')).toContain(
    '- **Alpha:** *backed “Launch in March” with medium confidence*. Launch in March for new customers.\n',
  );
  expect(under(phases, 'Attack')).toContain(
    'Issues: 1 fatal, 1 minor · Judgement of the draft: reject',
  );
  expect(phases).not.toContain('Move the rest later.');
  expect(toMarkdown(DEBATE, 'all')).toContain('Move the rest later.');
});

describe('Collaborate', () => {
  test('puts each call under its tension', () => {
    expect(under(toMarkdown(COLLABORATE, 'result'), 'Calls on the tensions')).toBe(
      lines(
        '- **Alpha:** One meter or many.',
        '  - **Call:** One, until it bills cleanly.',
        '- **Beta:** A cap or none.',
        '  - **Call:** A cap, to spare surprises.',
      ),
    );
  });

  test('names seats of one family, and does not pass off undeclared positions as agreement', () => {
    const state = {
      ...COLLABORATE,
      seats: COLLABORATE.seats.map((seat) => ({ ...seat, holder: COLLABORATE.seats[0].holder })),
      turns: COLLABORATE.turns.map((turn) => ({ ...turn, position: undefined })),
    };
    const markdown = toMarkdown(state, 'result');
    expect(under(markdown, 'Gaps')).toMatch(/share a model family.*Alpha, Beta, Gamma/);
    expect(under(markdown, 'Dissent')).toContain('not agreement');
    expect(under(toMarkdown(COLLABORATE, 'result'), 'Dissent')).toBe('None was recorded.');
  });
});

describe('Debate', () => {
  const markdown = toMarkdown(DEBATE, 'result');

  test('gives the verdict, the leader with its reason, the rulings and the sources', () => {
    expect(under(markdown, 'Verdict')).toContain(
      lines(
        '- **Modified:** Alpha’s draft led, and was corrected after the attack.',
        '- **Confidence:** contested',
      ),
    );
    expect(under(markdown, 'Triage')).toMatch(/Leading draft:\*\* Alpha\. .*20 of 25.*It alone/);
    expect(under(markdown, 'Rulings')).toContain(
      lines(
        '- **Beta, fatal:** 4% are wrong.',
        '  - Correction: Mend them first.',
        '  - **Partly upheld:** Ten invoices can be read by hand.',
      ),
    );
    expect(under(markdown, 'Sources')).toContain(
      '- [Billing errors](https://example.test/billing) (example.test)',
    );
  });

  test('keeps a seat’s dissents together', () => {
    expect(under(markdown, 'Dissent')).toMatch(
      /^\*\*Beta .* backed “Wait for Q3”:\n\n> Wait, since.*\n\nand rejected the leading draft:/,
    );
  });

  test('with one draft, leads with the empty chairs and then the one voice', async () => {
    const alone = await result(
      debate({
        'draft claude-a': TIMES_OUT,
        'draft gemini-c': TIMES_OUT,
        conclusion: { speech: 'So.', recommendation: 'Wait.', confidence: { rating: 'medium' } },
      }),
    );
    expect(opening(alone)).toEqual([
      expect.stringMatching(/^\*\*2 of 3 seats are empty chairs: Alpha/),
      '**The conclusion rests on one voice: only Beta gave a view.**',
    ]);
    expect(under(alone, 'Dissent')).toMatch(/Gamma.* is an empty chair/);
  });
});

describe('Challenge', () => {
  const markdown = toMarkdown(CHALLENGE, 'all');

  test('lists the flags that stand, and marks a claim wherever its seat made it', () => {
    expect(under(markdown, 'Synthesis')).toContain(
      lines(
        '- **Unsupported claims:** 1 flagged as going beyond the context',
        '  - Strategy: A rival launches on 2 April',
      ),
    );
    expect(markdown).toContain('at Acme (flagged as unsupported). It feeds itself.');
    expect(markdown).toContain('2 April (flagged as unsupported), so March it is.');
    expect(markdown).not.toMatch(/2 April[.,]|verified/);
  });

  test.each([
    ['none flagged', { speech: 'Fine.', flags: [] }],
    ['not checked', TIMES_OUT],
  ])('always has the line, which can read “%s”', async (line, check) => {
    const state = await held(challenge({ grounding: check, recheck: check }));
    expect(toMarkdown(state, 'result')).toContain(`- **Unsupported claims:** ${line}\n`);
    expect(toTranscript(state).unsupported_claims).toBe(line);
  });

  test('maps the seats, the challenges and the figures, unless told not to', async () => {
    expect(under(markdown, 'Seats')).toContain(
      lines(
        '- **Systems:** “Wait for Q3”, medium confidence, changed from “Launch in March”',
        '  - Conceded: One company is no evidence.',
      ),
    );
    expect(under(markdown, 'Who challenged whom')).toMatch(/Logic +\| Systems +\| One anecdote/);
    expect(under(markdown, 'In figures')).toMatch(/Retractions +\| 0 +\| 2/);
    const nomap = await result(challenge({}, { question: 'nomap Do we launch?' }));
    expect(sectionsOf(nomap)).toEqual(['Synthesis', 'Positions', 'Dissent', 'Why', 'Session']);
  });

  test('exports nothing that is sealed, while the phase is open or after an early close', async () => {
    const room = await challengeWithAna();
    const open = await room.state();
    const closed = await room.act(ANA, { type: 'session.close', reason: 'Out of time.' });
    for (const state of [open, closed]) {
      const exported = toMarkdown(state, 'all') + JSON.stringify(toTranscript(state));
      expect(JSON.stringify(state)).toContain('Wrong invoices');
      expect(exported).not.toMatch(/Wrong invoices|Acme|Metering stays|backed|high/);
    }
    expect(toMarkdown(closed, 'phases')).toContain('**Logic:** *sealed, and never revealed*');
  });
});

test.each([
  ['a quick Challenge', quickChallenge, 'As Logic sees it.'],
  ['a direct answer', direct, 'Six sevens.'],
])('%s is labelled as one model’s work, and has no rounds', async (_, hold, words) => {
  const state = await held(hold());
  const markdown = toMarkdown(state, 'result');
  expect(opening(markdown)).toEqual([expect.stringMatching(/^\*\*This is one model’s work/)]);
  expect(markdown).toContain(words);
  expect(toTranscript(state)).toMatchObject({
    caveat: expect.stringContaining('one model’s work'),
    rounds: [],
    termination_reason: 'OneCall',
    conclusion: expect.stringContaining(words),
  });
});

describe('the transcript', () => {
  test.each([
    [COLLABORATE, ['1 Draft: Alpha,Beta,Gamma', '2 Improve: Alpha,Beta,Gamma']],
    [DEBATE, ['1 Draft: Alpha,Beta,Gamma', '2 Attack: Beta,Gamma']],
    [
      CHALLENGE,
      ['1 Respond', '2 Challenge', '3 Revise'].map((at) => `${at}: Logic,Systems,Strategy`),
    ],
  ])('has a round for each phase that asks the seats, case %#', (state, expected) => {
    const { rounds, rounds_completed, termination_reason } = toTranscript(state);
    expect(
      rounds.map(
        ({ round, phase, turns }) =>
          `${round} ${phase}: ${turns.map(({ speaker }) => speaker).join()}`,
      ),
    ).toEqual(expected);
    expect([rounds_completed, termination_reason]).toEqual([expected.length, 'Completed']);
  });

  test('holds the whole of a turn', () => {
    expect(toTranscript(DEBATE).rounds[0]!.turns[1]).toEqual({
      speaker: 'Beta',
      content: [
        'Wait, since 4% of invoices are wrong.',
        'Main claims:',
        '- (high) Wrong invoices drive churn.',
        'Notes on the facts:',
        '- (important) The error rate is from one month.',
      ].join('\n\n'),
      timestamp: '2031-03-01T09:30:00.000Z',
      position: 'Wait for Q3',
      confidence: 'high',
      sources: [{ url: 'https://example.test/billing', title: 'Billing errors' }],
    });
  });
});

describe('the offline conclusion', () => {
  test('is not called a verdict or a synthesis, and quotes the revisions with their flags', async () => {
    const markdown = await result(challenge({ conclusion: TIMES_OUT }));
    expect(under(markdown, 'Offline conclusion')).toMatch(/^> Wait for Q3\n\n.*No chair weighed/);
    expect(under(markdown, 'Why')).toContain('2 April (flagged as unsupported), so March it is.');
    expect(under(markdown, 'Why')).toContain('Systems: “I now say wait.');
    expect(markdown).not.toMatch(/Verdict|Synthesis/);
  });

  test('quotes an attacker’s draft and not its attack, with a position or without', async () => {
    const { conclusion } = await held(
      debate({
        'draft gemini-c': {
          speech: 'Ask ten customers.',
          confidence: 'low',
          claims: [{ text: 'Ten will do.', rating: 'low' }],
          alternatives: [{ text: 'Ask all.' }],
        },
        'attack gemini-c': { speech: 'It is too wide.', issues: [], call: { rating: 'stand' } },
        conclusion: TIMES_OUT,
      }),
    );
    expect(conclusion.reasoning).toContain('- Beta: “Wait, since 4% of invoices are wrong.”');
    expect(conclusion.reasoning).toContain('With no position:\n\n- Gamma: “Ask ten customers.”');
  });

  test('of offline seats alone recommends nothing, and has no map', async () => {
    const markdown = await result(challenge({}, { seats: undefined, chair: undefined }));
    expect(opening(markdown)).toEqual(['**Offline mode:** 6 seats had no model.']);
    expect(sectionsOf(markdown)).toEqual(['Offline conclusion', 'Why', 'Gaps', 'Session']);
    expect(under(markdown, 'Offline conclusion')).toMatch(/^> No recommendation/);
  });
});
