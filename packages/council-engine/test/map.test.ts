import { describe, expect, test } from 'vitest';
import { mapOf, seatName, stageSummaries, summariseStage, turnOf } from '../src';
import {
  challenge,
  challengeWithAna,
  debate,
  idOf,
  quickChallenge,
  TIMES_OUT,
} from './exports-histories';
import { ANA } from './exports-sitting';

const state = await (await challenge()).state();

describe('the deliberation map', () => {
  const map = mapOf(state)!;

  test('gives the verdict, and each seat as it ended', () => {
    expect(map).toMatchObject({
      verdict: 'Wait for Q3',
      confidence: 'medium',
      answer: 'Wait for Q3. Mend the invoices first.',
      quick: false,
    });
    expect(map.cards).toMatchObject([
      { name: 'Logic', position: 'Wait for Q3', confidence: 'high', changedFrom: undefined },
      {
        name: 'Systems',
        position: 'Wait for Q3',
        changedFrom: 'Launch in March',
        confidence: 'medium',
        line: 'I now say wait.',
        conceded: ['One company is no evidence.', 'Support cannot take the load.'],
        holds: [],
      },
      { name: 'Strategy', position: 'Launch in March', holds: ['That a quarter’s delay is free.'] },
    ]);
    const forms = map.cards[1]!.turnIds.map((id) => turnOf(state, id).form);
    expect(forms).toEqual(['respond', 'challenge', 'revise']);
  });

  test('says who challenged whom in at most four plain words', () => {
    const name = (seatId) => seatName(state, seatId);
    expect(map.challenges.map(({ from, to, gist }) => [name(from), name(to), gist])).toEqual([
      ['Logic', 'Systems', 'One anecdote'],
      ['Logic', 'Strategy', 'First is not best…'],
      ['Systems', 'Logic', 'Errors can fall'],
      ['Systems', 'Strategy', 'No support staff'],
      ['Strategy', 'Logic', 'Waiting is costly'],
      ['Strategy', 'Systems', 'Too slow'],
    ]);
  });

  test('counts a seat that dissents in two ways once, and lists the rounds', () => {
    expect(map.register.dissent).toHaveLength(2);
    expect(map.figures).toEqual({
      split: [
        { optionId: 'B', label: 'Wait for Q3', people: 0, ai: 2 },
        { optionId: 'A', label: 'Launch in March', people: 0, ai: 1 },
      ],
      challenges: { people: 0, ai: 6 },
      retractions: { people: 0, ai: 2 },
      dissents: { people: 0, ai: 1 },
    });
    expect(map.rounds.map(({ stage, answered, flags }) => [stage.name, answered, flags])).toEqual([
      ['respond', 3, undefined],
      ['grounding', 1, 2],
      ['challenge', 3, undefined],
      ['revise', 3, undefined],
      ['recheck', 1, 0],
    ]);
  });

  test('counts a person apart, takes their gist from their words, and keeps their asides', async () => {
    const room = await challengeWithAna();
    expect(mapOf(await room.state())).toBeUndefined();
    const logic = idOf(await room.state(), 'Logic');
    await room.speak(ANA, { speech: 'Go now.', position: 'A' });
    await room.speak(ANA, { challenges: [{ seat: logic, text: 'Four in 100, mostly pennies.' }] });
    await room.speak(ANA, { speech: 'Wait, then.', position: 'B' });
    const seatId = idOf(await room.state(), 'Strategy');
    const { challenges, figures, cards } = mapOf(
      await room.act(ANA, { type: 'floor.call', seatId, prompt: 'Why?' }),
    )!;

    expect(challenges.at(-1)).toMatchObject({ to: logic, gist: 'Four in 100, mostly…' });
    expect(figures).toMatchObject({
      split: [{ people: 1, ai: 2 }],
      challenges: { people: 1, ai: 4 },
      retractions: { people: 1, ai: 2 },
      dissents: { people: 0, ai: 0 },
    });
    expect(cards.map(({ asideIds }) => asideIds.length)).toEqual([0, 0, 1]);
  });

  test('gives an empty chair a card with its cause, and a failed check no count of flags', async () => {
    const room = await challenge({ 'respond logic': TIMES_OUT, grounding: TIMES_OUT });
    const { cards, rounds, register } = mapOf(await room.state())!;
    expect(cards[0]).toMatchObject({ empty: 'the stream stalled', position: undefined });
    expect(register.emptyChairs).toMatchObject([{ name: 'Logic' }]);
    expect(rounds.slice(0, 2)).toMatchObject([
      { asked: 3, answered: 2 },
      { asked: 1, answered: 0, flags: undefined },
    ]);
  });

  test('of a quick Challenge has the takes, and no figures', async () => {
    const quick = mapOf(await (await quickChallenge()).state())!;
    expect(quick).toMatchObject({ quick: true, figures: undefined, challenges: [], rounds: [] });
    expect(quick.cards[2]).toMatchObject({ position: 'Launch', line: 'As Strategy sees it.' });
  });

  test('is not drawn under nomap, or for another protocol', async () => {
    for (const room of [await challenge({}, { question: 'nomap Launch?' }), await debate()]) {
      expect((await room.state()).conclusion?.source).toBe('chair');
      expect(mapOf(await room.state())).toBeUndefined();
    }
  });
});

describe('a stage’s summary', () => {
  const brief = ({ line, findings }) => [
    line,
    ...findings.map((one) => Object.values(one).slice(1)),
  ];

  test('gives each seat’s first sentence, and its sections in brief', async () => {
    const [draft, triage, attack] = stageSummaries(await (await debate()).state());
    expect(draft!.turns[0]).toMatchObject({
      line: 'Launch in March for new customers.',
      declared: { optionId: 'A' },
      confidence: 'medium',
    });
    expect(triage!.turns.map(brief)).toEqual([
      [
        'Two would launch, and one would wait.',
        ['Consensus', 'partial', expect.stringContaining('only overlap')],
        ['Leading draft', 'Alpha', expect.stringMatching(/20 of 25, against 15\. It alone/)],
        ['The core answers', 'overlapping', undefined],
        ['Agreed', undefined, 'Usage pricing is right in the end.'],
        ['Contested', '2'],
      ],
    ]);
    expect(brief(attack!.turns[0]!)).toEqual([
      'The draft assumes what it must show.',
      ['Issues', '1 fatal, 1 minor'],
      ['Judgement of the draft', 'reject', undefined],
    ]);
  });

  test('of a check gives its flags, never its own words', () => {
    const checks = stageSummaries(state).filter(({ stage }) => stage.role === 'checker');
    expect(checks.map(({ turns }) => brief(turns[0]!))).toEqual([
      [undefined, ['Unsupported claims', '2 (Systems, Strategy)']],
      [undefined, ['Unsupported claims', 'none flagged']],
    ]);
  });

  test('holds nothing that is sealed', async () => {
    const sealed = await (await challengeWithAna()).state();
    const { turns } = summariseStage(sealed, sealed.stages[0]!);
    expect(turns.map(({ status }) => status)).toEqual(['sealed', 'sealed', 'waiting']);
    expect(JSON.stringify(turns)).not.toMatch(/invoices|churn|high|low|optionId/i);
  });
});
