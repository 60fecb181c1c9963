import {
  objectionsOf,
  openTurns,
  parseCouncilFile,
  type Append,
  type CommandInput,
  type Happened,
  type Person,
  type ReviewOutcome,
  type SessionState,
  type Signer,
} from '@council/engine';
import { anyCouncil } from './councils';
import { luckOf } from './luck';
import { sit } from './sitting';
import { voicesOf } from './voices';

export interface PastSession {
  /** Also the seed of what happens in it. */
  id: string;
  signer: Signer;
  openedAt: Date;
  /** The first moderates and decides. In a Panel, some of them take seats. */
  people: readonly [Person, ...Person[]];
  /** Nothing is reviewed after this. */
  today: Date;
}

const REVIEW_DAYS = 60;

/**
 * A made-up session from its opening to its review, held by the real engine with no network. Its whole
 * log comes as one append.
 */
export async function holdPastSession(past: PastSession): Promise<Append> {
  const { id, people, today } = past;
  const [chair] = people;
  const luck = luckOf(id);
  const { chance, pick, around, between } = luck;
  const { topic, ...file } = anyCouncil(luck);
  const voices = voicesOf(luck, topic, between(0.15, 0.7));
  const room = sit({ ...past, openedAt: past.openedAt.getTime(), luck, reply: voices.reply });
  const moderate = (command: CommandInput, minutes = 1) => room.act(chair, command, minutes);
  const seated = file.protocol ? [] : people.slice(0, pick([2, 3, 4, 5]));
  const turnOf = ({ id: voice }: Person) => ({
    speech: voices.speech(pick([1, 2, 3])),
    position: voices.position(voice),
  });

  async function deliberate() {
    for (const person of seated) {
      await room.act(person, { type: 'seat.take' });
      await room.act(person, { type: 'opening.file', answer: turnOf(person) }, around(90));
    }
    let state = await moderate({ type: 'session.start' });
    while (state.phase !== 'motion' && state.phase !== 'ended') state = await next(state);
    return state;
  }

  function next(state: SessionState) {
    if (state.phase === 'openings') return moderate({ type: 'discussion.open' }, around(4));
    if (state.phase === 'concluding') return moderate({ type: 'session.close' });
    const [turn] = openTurns(state);
    const speaker = seated.find(
      (one) => turn?.holder.kind === 'person' && turn.holder.personId === one.id,
    );
    if (turn && speaker && !state.pause) {
      if (chance(0.01)) return moderate({ type: 'session.close' });
      if (chance(0.03)) return moderate({ type: 'floor.conclude' });
      const answer = turnOf(speaker);
      return room.act(speaker, { type: 'turn.answer', turnId: turn.id, answer }, around(2));
    }
    const isMet = state.pause?.reason === 'condition-met';
    return moderate({ type: isMet ? 'floor.conclude' : 'floor.resume' });
  }

  async function decide() {
    await moderate({ type: 'vote.open', motion: file.question.replace(/^Do we (.*)\?/, 'We $1.') });
    for (const person of seated) {
      await room.act(person, { type: 'ballot.cast', vote: 1, ...voices.ballot(person.id) });
    }
    const { vote } = await moderate({ type: 'vote.close', vote: 1 });
    const reason = voices.speech(1);
    if (chance(vote?.result?.verdict === 'carried' ? 0.03 : 0.3)) {
      return moderate({ type: 'decision.decline', reason });
    }
    const signature = {
      expectedResult: voices.speech(1),
      confidencePercent: pick([40, 55, 60, 65, 70, 70, 75, 80, 80, 85, 90, 95]),
      reviewDate: room.dayIn(REVIEW_DAYS),
    };
    const minutes = around(chance(0.15) ? 900 : 5);
    await moderate({ type: 'decision.sign', ...signature, reason }, minutes);
    return moderate({ type: 'tags.set', tags: [topic] });
  }

  /** These deciders are a little too sure of themselves. */
  function review(state: SessionState, confidencePercent: number) {
    const found = (probability: number): Happened =>
      chance(0.1) ? 'unclear' : chance(probability) ? 'yes' : 'no';
    const asExpected = found(0.12 + confidencePercent / 140);
    const outcomes: Record<Happened, ReviewOutcome> = {
      yes: pick(['confirmed', 'confirmed', 'confirmed', 'revised']),
      no: pick(['revised', 'reversed']),
      unclear: 'inconclusive',
    };
    const outcome = outcomes[asExpected];
    const objections = Object.fromEntries(
      objectionsOf(state).map(({ seatId }) => [seatId, found(asExpected === 'no' ? 0.6 : 0.15)]),
    );
    const command = { type: 'outcome.review', outcome, asExpected, objections } as const;
    return moderate(command, REVIEW_DAYS * 24 * 60);
  }

  await room.driver.open(id, {
    council: parseCouncilFile({ ...file, meeting: { openings: seated.length > 0 } }),
    defaultModels: [],
    people: { moderator: chair, decider: chair },
  });
  await room.settled();
  const state = (await deliberate()).ending ? undefined : await decide();
  if (state?.decision && new Date(state.decision.reviewDate) < today && chance(0.8)) {
    await review(state, state.decision.confidencePercent);
  }
  return room.finish();
}
