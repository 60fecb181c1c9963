import { describe, expect, test } from 'vitest';
import { LIMITS, PRESETS } from '../src';
import { given, people } from './room';

const brief = `# Moving the bakery's orders to a hosted shop

Orders come in by phone and are copied into a ledger by hand. The hosted shop
costs 90 a month, i.e. about 1,100 a year, which the [marketing budget](https://example.com/b)
can cover. We see these costs and risks in the move:

- Card fees add a cost of two percent to each order.
- Staff need a day of training before the switch.
- The till's licence runs until June at no further cost.

\`\`\`
cost = price of the plan times twelve months
\`\`\`

| Plan | Cost for one month | Cost for one year |

Printing new menus is a small cost as well. Costs vary.`;

const finance = {
  name: 'Finance',
  charter: 'Cost and budget.',
  checklist: ['Which budget covers it?', 'When does it pay back?'],
};
const seats = [finance, { name: 'Privacy', charter: 'Consent and retention.' }];
const unattended = (council) => given({ brief, seats, ...council }, { attended: false });

describe('an offline seat', () => {
  test('quotes whole sentences on its charter, and asks what the brief leaves alone', async () => {
    const { state } = await unattended();
    expect(state.turns[0].speech.split('\n\n')).toEqual([
      'From the brief, on this seat’s charter:',
      '> The hosted shop costs 90 a month, i.e. about 1,100 a year, which the marketing budget can cover.',
      '> Card fees add a cost of two percent to each order.',
      "> The till's licence runs until June at no further cost.",
      'The brief does not seem to touch on these:',
      '- When does it pay back?',
    ]);
  });

  test('goes on from its last turn, and says when it has run out', async () => {
    const { state } = await unattended({ settings: { maxRounds: 3 } });
    expect([state.turns[2].speech, state.turns[4].speech]).toEqual([
      'From the brief, on this seat’s charter:\n\n> Printing new menus is a small cost as well.',
      'Nothing more in the brief uses the words of this seat’s charter.',
    ]);
  });

  test('with no checklist, asks about its charter', async () => {
    const { state } = await unattended();
    expect(state.turns[1].speech).toMatch(/^Nothing in the brief.*“consent”.*“retention”/s);
  });

  test('says so when there is no brief', async () => {
    const { state } = await unattended({ brief: '' });
    expect(state.turns[0].speech).toMatch(/^There is no brief.*Which budget covers it\?/s);
  });

  test('reads a brief saved with Windows line endings alike', async () => {
    const windows = await unattended({ brief: `\ufeff${brief.replaceAll('\n', '\r\n')}` });
    expect(windows.state.turns).toEqual((await unattended()).state.turns);
  });

  test('finds words that a PDF or an input method spelled with other characters', async () => {
    const sentence = 'Our ﬁnance team thinks the whole idea is sound.';
    const { state } = await unattended({ brief: sentence });
    expect(state.turns[0].speech).toContain(`> ${sentence}`);
  });

  test('reads the longest brief when it is all one paragraph of short sentences', async () => {
    const last = 'The budget has no room for this.';
    const { state } = await unattended({ brief: 'No. '.repeat(LIMITS.brief / 4 - 10) + last });
    expect(state.turns[0].speech).toContain(`> ${last}`);
  });

  test('cuts a long quote between characters', async () => {
    const { state } = await unattended({ brief: `The cost of it is big ${'😀'.repeat(300)}` });
    expect(state.turns[0].speech).toMatch(/😀…\n/);
  });
});

describe('an unattended offline session', () => {
  test('takes no position, holds no vote and ends not signed', async () => {
    const { state, record } = await unattended();
    expect(state.conclusion).toEqual({
      source: 'offline',
      recommendation: 'No recommendation: no seat declared a position.',
      reasoning: 'Only offline seats spoke, and they take no position.',
    });
    expect(state.vote).toBeUndefined();
    expect(record).toMatchObject({ status: { label: 'Not signed' }, declarations: [] });
    expect(record.gaps).toEqual([expect.stringMatching(/^Offline seats.*Finance, Privacy\.$/)]);
  });

  test.each(PRESETS.filter(({ protocol }) => protocol.id === 'panel'))(
    'runs the $name preset to its last round',
    async ({ id }) => {
      const room = await unattended({ preset: id, seats: undefined, settings: { maxRounds: 3 } });
      expect(room.speakers).toHaveLength(9);
      expect(new Set(room.speakers.slice(0, 3)).size).toBe(3);
      expect(room.state.termination).toBe('MaxRounds');
    },
  );
});

describe('the offline conclusion', () => {
  const concluded = async (...answers) => {
    const council = {
      seats: [...people('Legal', 'Sales', 'Support'), finance],
      settings: { maxRounds: 1 },
    };
    return (await (await given(council)).say(...answers)).state.conclusion;
  };

  test('is the declared positions in the speakers’ own words', async () => {
    const conclusion = await concluded(
      { speech: 'The terms\nallow it.', position: 'A' },
      { speech: 'Customers want it.', position: 'A' },
      'I need a week.',
    );
    expect(conclusion).toEqual({
      source: 'offline',
      optionId: 'A',
      recommendation: 'Launch',
      reasoning:
        'For “Launch”:\n\n- Legal: “The terms allow it.”\n- Sales: “Customers want it.”\n\nWith no position:\n\n- Support: “I need a week.”',
    });
  });

  test('gives the reasons for the leading option first', async () => {
    const positions = ['A', 'B', 'B'].map((position) => ({ speech: 'Because.', position }));
    expect((await concluded(...positions)).reasoning).toMatch(/^For “Wait”:[^]*For “Launch”:/);
  });

  test('keeps names and labels from being read as Markdown', async () => {
    const council = { seats: people('1. R*D*', 'Sales'), options: ['[Go](https://example.com)'] };
    const room = await (await given({ ...council, settings: { maxRounds: 1 } })).back('A', 'A');
    expect(room.state.conclusion.reasoning).toContain(
      String.raw`For “\[Go\](https://example.com)”:` +
        '\n\n' +
        String.raw`- 1\. R\*D\*: “My view.”`,
    );
  });

  test('refers to those words, and stores no copy that a redaction would miss', async () => {
    const room = await given({ seats: people('Legal', 'Sales'), settings: { maxRounds: 1 } });
    await room.say({ speech: 'Call me on 555 0100.', position: 'A' }, 'Fine.');
    expect(room.state.conclusion.reasoning).toContain('555 0100');
    expect(JSON.stringify(await room.exported()).match(/555 0100/g)).toHaveLength(1);
  });

  test('quotes the first prose of a long speech, to a whole word', async () => {
    const speech = `## Risks\n\n| Risk |\n| --- |\n\n${'Unquestionably so. '.repeat(20)}\n\nMore.`;
    const { reasoning } = await concluded({ speech, position: 'A' }, 'Yes.', 'No.');
    expect(reasoning).toMatch(/- Legal: “(Unquestionably so\. ){14}Unquestionably so\.…”/);
  });

  test('breaks no tie', async () => {
    expect((await concluded({ position: 'A' }, { position: 'B' }, 'Unsure.')).recommendation).toBe(
      'No recommendation: no option has the lead.',
    );
  });
});
