import { describe, expect, test } from 'vitest';
import { familyOf, openSession, parseCouncilFile } from '../src';
import { person } from './room';

const [CLAUDE, GPT, GEMINI] = ['anthropic/claude-x', 'openai/gpt-x', 'gemini/gemini-x'];
const LLAMA = 'compatible/llama3.2';
const tiers = { cheapest: 'openai/small', standard: 'openai/mid', strongest: 'openai/big' };
const ROOM = { moderator: person('moderator'), decider: person('moderator') };

function opened(file, opening = {}) {
  const council = parseCouncilFile({ question: 'Do we move to Lisbon?', ...file });
  const [{ data, parts }, ...rest] = openSession({
    council,
    defaultModels: [CLAUDE, GPT, GEMINI],
    tiers,
    ...opening,
  });
  const seats = rest
    .filter(({ type }) => type === 'seat.added')
    .map((seat) => ({ ...seat.data, ...seat.parts }));
  const holders = Object.fromEntries(
    seats.map(({ part, seatId, holder }) => [part ?? seatId, holder.model ?? holder.kind]),
  );
  return { ...data, question: parts.question, seats, holders };
}

test.for([
  ['compatible/anthropic/claude-x', 'Claude'],
  ['compatible/openai/o3-mini', 'GPT'],
  ['compatible/gpt-oss:20b', 'GPT'],
  ['compatible/DeepSeek-R1-Distill-Llama-8B', 'DeepSeek'],
  ['compatible/ollama/mixtral-8x7b-gptq', 'Mistral'],
  ['gemini/gemma-3', 'Gemma'],
  ['anthropic/next', 'Claude'],
  ['compatible/ours', 'Compatible endpoint'],
])('%s is of the family %s', ([model, family]) => expect(familyOf(model)).toBe(family));

describe.for(['collaborate', 'debate'])('%s', (protocol) => {
  test.for([
    [[GEMINI, GPT, CLAUDE, LLAMA], { alpha: CLAUDE, beta: GPT, gamma: GEMINI, chair: CLAUDE }],
    [[GPT, GEMINI, LLAMA], { alpha: LLAMA, beta: GPT, gamma: GEMINI, chair: LLAMA }],
    [[GPT, GEMINI], { beta: GPT, gamma: GEMINI, chair: GPT }],
    [[CLAUDE, 'compatible/claude-y'], { alpha: CLAUDE, chair: CLAUDE }],
    [[], { alpha: 'offline', beta: 'offline', gamma: 'offline', chair: 'offline' }],
  ])('seats one family once, given %j', ([defaultModels, holders]) => {
    expect(opened({ protocol }, { defaultModels }).holders).toEqual(holders);
  });

  test.for([
    [[CLAUDE, GPT, GEMINI], {}, []],
    [[], {}, []],
    [[CLAUDE, GPT], {}, [expect.stringMatching(/^No Gemini model .* are 2 seats and not 3. Add/)]],
    [[GPT], {}, [expect.stringMatching(/^No Claude or Gemini .* is 1 seat .* are skipped/)]],
    [[CLAUDE, GPT, LLAMA], {}, [expect.stringMatching(/so Gamma is on another family \(Llama\)/)]],
    [[GPT], { model: GPT }, [expect.stringMatching(/^Alpha, Beta and Gamma are on one .*GPT/)]],
  ])('says what is missing or doubled, given %j and %j', ([defaultModels, fields, notes]) => {
    const file = parseCouncilFile({ question: 'Q', protocol, model: fields.model });
    const cast = file.protocol.cast(file, { defaultModels });
    expect(file.protocol.notes(cast, { defaultModels }, file)).toEqual(notes);
  });

  test('doubles up on a model that is named outright', () => {
    expect(Object.values(opened({ protocol, model: LLAMA }).holders)).toEqual(Array(4).fill(LLAMA));
  });

  test('gives listed seats their parts by name, or else in order, and the chair to Claude', () => {
    const seats = [
      { name: 'Ours', charter: 'Tax', model: GPT },
      { name: 'alpha', model: CLAUDE },
      { name: 'Third' },
    ];
    const session = opened({ protocol, seats });
    expect(session.holders).toEqual({ beta: GPT, alpha: CLAUDE, gamma: 'offline', chair: CLAUDE });
    const [alpha] = opened({ protocol }).seats;
    expect(session.seats[1]).toMatchObject({ charter: alpha.charter, checklist: alpha.checklist });
    expect(session.seats[0].charter).toBe('Tax');
    expect(session.seats[0].checklist).toBeUndefined();
  });

  test('logs its domain, no rounds and no openings', () => {
    const session = opened({ protocol, question: 'Which database?' }, { people: ROOM });
    expect(session.settings).toMatchObject({ domain: 'architecture', maxRounds: 0 });
    expect(session.meeting.openings).toBe(false);
    expect(session.outline).toMatchObject({ fewestSeats: 1, families: 3 });
    expect(opened({ protocol, settings: { domain: 'Writing' } }).settings.domain).toBe('writing');
  });
});

describe('challenge', () => {
  const challenge = (file, opening) => opened({ protocol: 'challenge', ...file }, opening);
  const partsOf = ({ seats }) => seats.flatMap(({ part }) => part ?? []).join(' ');

  test.for([
    ['Do we move to Lisbon?', 'core', 'logic strategy systems philosophy first-principles ethics'],
    [
      'Split the monolith?',
      'technical',
      'logic systems first-principles empiricist red-team pragmatist',
    ],
    [
      'Does the study hold?',
      'science',
      'logic systems philosophy first-principles empiricist red-team',
    ],
  ])('hears “%s” with the %s panel', ([question, panel, parts]) => {
    const session = challenge({ question });
    expect([session.settings.panel, partsOf(session)]).toEqual([panel, parts]);
  });

  test('lets a panel overrule the suggestion, and a list of seats overrule both', () => {
    expect(partsOf(challenge({ settings: { panel: 'full' } })).split(' ')).toHaveLength(9);
    const settings = { panel: 'full', seats: ['Red team', 'logic'] };
    expect(partsOf(challenge({ settings }))).toBe('red-team logic');
    expect(partsOf(challenge({ settings, question: 'panel=core Move?' }))).toMatch(/ethics$/);
  });

  test.for([
    [{}, ['openai/mid', 'openai/mid', 'openai/small']],
    [{ settings: { depth: 'deep' } }, ['openai/big', 'openai/big', 'openai/small']],
    [{ settings: { depth: 'quick' }, chair: { model: GPT } }, [GPT, GPT, undefined]],
    [{ model: LLAMA }, [LLAMA, LLAMA, LLAMA]],
    [{ model: LLAMA, checker: { model: GPT } }, [LLAMA, LLAMA, GPT]],
    [{ seats: [{ name: 'Logic', model: LLAMA }] }, [LLAMA, LLAMA, LLAMA]],
    [{ seats: [{ name: 'Logic' }], chair: { model: LLAMA } }, ['offline', LLAMA, LLAMA]],
    [{ seats: [{ name: 'Logic' }] }, ['offline', 'offline', 'offline']],
  ])('given %j, seats, chairs and checks with %j', ([file, expected]) => {
    const { logic, chair, checker } = challenge(file).holders;
    expect([logic, chair, checker]).toEqual(expected);
  });

  test('is offline without tiers', () => {
    const { holders } = challenge({}, { tiers: undefined });
    expect(new Set(Object.values(holders))).toEqual(new Set(['offline']));
  });

  test('takes a lens of the team’s own beside one that it knows', () => {
    const { seats } = challenge({ seats: [{ name: 'red team' }, { name: 'Tax', charter: 'VAT' }] });
    expect(seats).toMatchObject([
      { part: 'red-team', charter: expect.stringContaining('load') },
      { part: undefined, charter: 'VAT' },
      { seatId: 'chair' },
      { seatId: 'checker', role: 'checker', name: 'Checker' },
    ]);
  });

  test.for([
    ['deep Should we move?', { depth: 'deep' }],
    ['Quick: Should we move?', { depth: 'quick' }],
    ['nomap panel=Science deep Should we move?', { map: false, panel: 'science', depth: 'deep' }],
    [
      'quick seats=logic,red-team Should we move?',
      { depth: 'quick', seats: ['logic', 'red-team'] },
    ],
    ['seats=logic, ethics, Should we move?', { seats: ['logic', 'ethics'] }],
    ['verbose deep Should we move?', { depth: 'deep' }],
  ])('obeys the shorthands of “%s”, and takes them out', ([question, settings]) => {
    expect(challenge({ question })).toMatchObject({ question: 'Should we move?', settings });
  });

  test.for([
    'Deep learning or trees?',
    'deep learning or trees?',
    'deep Q-learning or PPO?',
    'Deep Work Fridays?',
    'Quick question: do we move?',
    'Quick, what do we tell the board?',
    'quick wins or the rewrite?',
    'Deep-sea mining: invest?',
    'Panel discussions or talks?',
    'n=30 is enough?',
    'sslmode=require or verify-full?',
  ])('leaves “%s” as it is', (question) => {
    expect(challenge({ question })).toMatchObject({ question, settings: { depth: 'standard' } });
  });

  test('has no stages when it is quick', () => {
    expect(challenge({ settings: { depth: 'quick' } }).outline.stages).toEqual([]);
    expect(challenge({}).outline.stages).toHaveLength(6);
  });
});

describe('auto', () => {
  test('opens the protocol that it chose, with only that protocol’s settings', () => {
    const auto = (question) =>
      opened({ protocol: 'auto', question, settings: { webSearch: true } });
    expect(auto('adversarial council: Is the API sound? Full output.')).toMatchObject({
      protocol: 'debate',
      question: 'Is the API sound?',
      detail: 'all',
      settings: { domain: 'code', webSearch: true },
    });
    expect(auto('Name the app').settings).not.toHaveProperty('webSearch');
    expect(auto('2 + 2')).toMatchObject({ protocol: 'direct', outline: { conclusion: 'Answer' } });
    expect(auto('2 + 2').holders).toEqual({ chair: CLAUDE });
  });

  test('answers directly on a model that the file named', () => {
    const seats = [{ name: 'Alpha', model: LLAMA }];
    expect(opened({ protocol: 'auto', question: '2 + 2', seats }).holders).toEqual({
      chair: LLAMA,
    });
  });
});

test.for([
  [{ preset: 'fact-check' }, ''],
  [{ preset: 'fact-check', seats: [{ name: 'Beta', person: true }] }, 'No model holds Beta'],
  [{ preset: 'technical-bet' }, ''],
  [{ preset: 'technical-bet', model: tiers.strongest }, ''],
  [{ preset: 'technical-bet', model: GPT }, 'Deep does not replace the models that are named'],
  [{ preset: 'quick-challenge', model: GPT }, ''],
  [{ preset: 'quick-challenge', model: GPT, chair: { model: LLAMA } }, 'Quick is one call'],
])('a setting that the seats undo is noted: %j', ([fields, note]) => {
  const file = parseCouncilFile(Object.assign({ question: 'Q' }, fields));
  const supply = { defaultModels: [CLAUDE, GPT, GEMINI], tiers };
  const notes = file.protocol.notes(file.protocol.cast(file, supply), supply, file);
  expect(notes.map((text) => text.split(/[,.]/)[0]).join()).toBe(note);
});

test('a protocol and a preset are known however they are capitalised or spaced', () => {
  expect(opened({ protocol: 'Debate', preset: 'Fact check' }).settings.webSearch).toBe(true);
});

const named = (...names) => names.map((name) => ({ name }));
test.for([
  ['debat', {}, /protocol: must be one of panel, .*not “debat”/],
  [
    'debate',
    { settings: { maxRounds: 3 } },
    /maxRounds: is not a known field; Debate takes domain/,
  ],
  [
    'panel',
    { settings: { domain: 'code' } },
    /domain: is not a known field; Panel takes .*maxRounds/,
  ],
  ['challenge', { panel: 'core' }, 'panel: is not a known field; put it under “settings”'],
  ['challenge', { seats: ['logic'] }, 'seats[0]: must be written as { name: … }'],
  ['challenge', { checker: GPT }, 'checker: must be written as { model: PROVIDER/ID }'],
  ['challenge', { question: 'deep quick Do we move?' }, 'question: sets the depth in two ways'],
  ['collaborate', { settings: { webSearch: true } }, 'settings.webSearch: is not a known field'],
  ['debate', { settings: { domain: 'law' } }, /settings.domain: must be one of code.*not “law”/],
  ['debate', { seats: named('A', 'B', 'C', 'D') }, 'seats: the limit is 3 seats'],
  ['debate', { seats: [] }, 'seats: a session needs at least 1'],
  ['debate', { checker: {} }, 'checker: cannot be set: Debate has no grounding check'],
  ['direct', { seats: named('A') }, 'seats: cannot be set'],
  ['challenge', { seats: named('Logic', 'Tax') }, /seats\[1\].name: “Tax” is not one of logic, /],
  ['challenge', { seats: named('Red team', 'red-team') }, '“red-team” is listed twice'],
  ['challenge', { settings: { seats: ['logic', 'tax'] } }, /settings.seats\[1\]: .*not “tax”/],
  ['challenge', { settings: { panel: 'legal' } }, /settings.panel: .*core.*not “legal”/],
  ['challenge', { question: 'panel=legal Move?' }, /question: panel= .*not “legal”/],
  ['challenge', { question: 'seats=logic, tax Move?' }, /question: seats= .*not “tax”/],
  ['challenge', { question: 'pannel=core Do we move?' }, 'question: “pannel=” is not one of'],
  ['challenge', { question: 'nomap panel=core' }, 'question: has only shorthands'],
  [
    'challenge',
    { question: 'seats=ethics Move?', seats: named('Logic') },
    'seats: are listed here',
  ],
  ['challenge', { checker: { person: true } }, 'checker.person: needs a room'],
])('%s refuses %j', ([protocol, file, message]) => {
  expect(() => opened(Object.assign({ protocol }, file))).toThrow(message);
});
