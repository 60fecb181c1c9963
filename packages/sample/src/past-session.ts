import {
  openSession,
  openTurns,
  paragraphs,
  parseCouncilFile,
  reconvenedAs,
  type Append,
  type CommandInput,
  type Person,
  type SessionState,
  type Signer,
} from '@council/engine';
import { councilFor } from './cast';
import { followUp, REVIEW_DAYS } from './following-up';
import type { Luck } from './luck';
import type { Matter } from './matter';
import { sit } from './sitting';
import { answerOf, voicesOf } from './voices';

export interface PastSession {
  id: string;
  matter: Matter;
  luck: Luck;
  signer: Signer;
  team: readonly [Person, ...Person[]];
  reader?: Person;
  openedAt: Date;
  /** Nothing happens after this. */
  today: Date;
  /** The decision that it reconvenes, and the session that reconvenes it. */
  earlier?: { id: string; brief: string };
  laterId?: string;
}

const SEATED = 3;

/** A matter from its opening to its review, held by the real engine with no network. */
export async function holdPastSession(past: PastSession): Promise<Append> {
  const { id, matter, luck, earlier, laterId } = past;
  const [head, ...colleagues] = past.team;
  const first = luck.below(colleagues.length);
  const invited = [...colleagues, ...colleagues].slice(first, first + SEATED);
  const seated = matter.protocol === 'panel' ? invited : [];
  const voices = voicesOf(
    matter,
    seated.map((person) => person.id),
    luck,
  );
  const room = sit({
    ...past,
    reply: (model, schema) => answerOf(voices, schema.name)(model, schema),
  });
  const moderate = (command: CommandInput, minutes = 1) => room.act(head, command, minutes);
  const said = (person: Person, name: string) =>
    answerOf(voices, name)(person.id, { name, json: {} });

  async function deliberate() {
    for (const person of seated) {
      await room.act(person, { type: 'seat.take' });
      const answer = said(person, 'opening');
      await room.act(person, { type: 'opening.file', answer }, luck.around(30));
    }
    let state = await moderate({ type: 'session.start' });
    while (state.phase !== 'motion') state = await next(state);
  }

  function next(state: SessionState) {
    if (state.phase === 'openings') return moderate({ type: 'discussion.open' }, luck.around(4));
    const [turn] = openTurns(state);
    const speaker = seated.find(
      (one) => turn?.holder.kind === 'person' && turn.holder.personId === one.id,
    );
    if (!turn || !speaker || state.pause) return moderate({ type: 'floor.conclude' });
    const answer = said(speaker, 'speech');
    return room.act(speaker, { type: 'turn.answer', turnId: turn.id, answer }, luck.around(2));
  }

  async function decide() {
    await moderate({ type: 'vote.open', motion: matter.motion });
    for (const person of seated) {
      await room.act(person, { type: 'ballot.cast', vote: 1, ...voices.ballot(person.id) });
    }
    await moderate({ type: 'vote.close', vote: 1 });
    if (!matter.signed) {
      const reason = 'We know too little to commit. It comes back when we have the figures.';
      return moderate({ type: 'decision.decline', reason });
    }
    const { expected, confidence, reason } = matter.signed;
    const signature = {
      expectedResult: expected,
      confidencePercent: confidence,
      reviewDate: room.dayIn(REVIEW_DAYS),
      reason,
    };
    const minutes = luck.around(luck.chance(0.15) ? 300 : 5);
    return moderate({ type: 'decision.sign', ...signature }, minutes);
  }

  const file = councilFor(matter);
  const brief = paragraphs(file.brief, earlier?.brief);
  await room.driver.open(
    id,
    openSession({
      council: parseCouncilFile({ ...file, brief }),
      defaultModels: [],
      people: { moderator: head, decider: head },
      supersedes: earlier?.id,
      sample: true,
    }),
  );
  await room.settled();
  await deliberate();
  await decide();
  await followUp(room, past, invited[0] ?? head);
  if (laterId) await room.driver.amend(id, head, reconvenedAs(laterId));
  return room.finish();
}
