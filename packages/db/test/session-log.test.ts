import { createHash } from 'node:crypto';
import { fold, verifyLog } from '@council/engine';
import { Room, signer } from '@council/engine/testing';
import { describe, expect, test } from 'vitest';
import { openStore, storedSession } from './store';

const { prisma, log } = await openStore();

async function spoken() {
  const room = await (
    await storedSession(prisma)
  ).say({ speech: 'Call me on 555 0100.', position: 'A' });
  const events = await log.read(room.id, 0);
  const speech = events.find(({ type }) => type === 'turn.answered');
  const where = { streamId_seq: { streamId: room.id, seq: speech.seq } };
  return { room, events, speech, update: (data) => prisma.event.update({ where, data }) };
}

/** As someone with the keys to the database could. */
const pastTheTrigger = (change) =>
  prisma.$transaction(async (tx) => {
    await tx.$executeRaw`SET LOCAL session_replication_role = replica`;
    await change(tx);
  });

describe('appending', () => {
  test('of two writers from one head, one is stored and the other conflicts, leaving nothing', async () => {
    const first = await storedSession(prisma);
    const entries = [];
    const captured = { ...log, append: async (entry) => (entries.push(entry), 'stored') };
    await new Room({ id: first.id, log: captured }).send('moderator', 'floor.pause');
    await new Room({ id: first.id, log: captured }).send('moderator', 'session.close');

    const outcomes = await Promise.all(entries.map(log.append));
    expect(outcomes.toSorted()).toEqual(['conflict', 'stored']);
    const winner = entries[outcomes.indexOf('stored')];
    expect(await log.read(first.id, first.state.seq)).toEqual(winner.events);
    expect(await log.head(first.id)).toEqual(winner.head);
    expect(await prisma.sessionSummary.findUnique({ where: { id: first.id } })).toMatchObject({
      phase: winner.state.phase,
      moderator: 'The moderator',
      seats: 3,
    });
  });

  test('drivers that race all get their commands in', async () => {
    const first = await (await storedSession(prisma)).openVote();
    const ballot = { vote: 1, choice: 'agree' };
    await Promise.all(
      ['finance', 'legal', 'sales'].map((who) =>
        new Room(first.options).send(who, 'ballot.cast', ballot),
      ),
    );
    expect((await first.vote()).state.vote.result.people.agree).toBe(3);
  });

  test('awkward text comes back as it was hashed, wherever it came in', async () => {
    const awkward = 'NUL\0, half \ud83d, 👩‍👩‍👧 مرحبا \\u0000 "$1" \u2028 e\u0301 <b>=1';
    const kept = 'NUL, half \ufffd, 👩‍👩‍👧 مرحبا \\u0000 "$1" \u2028 e\u0301 <b>=1';
    const settings = { turnTimeoutSeconds: 0.1 + 0.2 };
    const room = await storedSession(prisma, { question: awkward, settings }, { start: false });
    await room.when({ id: 'guest', guest: true, name: awkward }, 'seat.take');
    await (
      await room.when('moderator', 'session.start')
    ).say(awkward, 'null', '2031-03-14T09:00:00Z');

    const exported = await room.exported();
    expect(verifyLog(exported, signer.publicKey).intact).toBe(true);
    const state = fold(room.id, exported.events);
    expect(state).toEqual(room.state);
    expect([state.question, state.people.at(-1).name, state.turns[0].speech]).toEqual([
      kept,
      kept,
      kept,
    ]);
    // The database does reorder keys, so the hashes above were put to that test.
    expect(Object.keys(exported.events[0].data)[0]).not.toBe('protocol');
  });
});

describe('stored events', () => {
  const redacted = (part) => ({
    digest: createHash('sha256')
      .update(JSON.stringify({ salt: part.salt, value: part.value }))
      .digest('hex'),
    absent: 'redacted',
  });

  test('cannot be changed, deleted or truncated', async () => {
    const { room, events, speech, update } = await spoken();
    const { speech: words, position } = speech.parts;
    for (const change of [
      () => update({ parts: { position, speech: { ...words, value: 'Other words.' } } }),
      () => update({ parts: { position } }),
      () => update({ parts: { ...speech.parts, extra: redacted(words) } }),
      () => update({ parts: { position, speech: { ...redacted(words), absent: 'withheld' } } }),
      () => update({ parts: { position, speech: redacted(words) }, by: 'legal' }),
      () => update({ data: {} }),
      () => prisma.event.deleteMany({ where: { streamId: room.id } }),
      () => prisma.$executeRaw`TRUNCATE events`,
    ]) {
      await expect(change()).rejects.toThrow('events are append-only');
    }
    expect(await log.read(room.id, 0)).toEqual(events);
  });

  test('can lose a part to a redaction, for good, and verify once it is recorded', async () => {
    const { room, speech, update } = await spoken();
    await update({ parts: { ...speech.parts, speech: redacted(speech.parts.speech) } });
    await expect(room.exported()).rejects.toThrow('no redaction is recorded');

    await room.append({ type: 'part.redacted', data: { seq: speech.seq, part: 'speech' } });
    const restarted = await (await room.restart()).say('The session goes on.');
    const exported = await restarted.exported();
    expect(verifyLog(exported, signer.publicKey)).toMatchObject({ intact: true, redacted: 1 });
    expect(JSON.stringify(exported)).not.toContain('555 0100');
    await expect(update({ parts: speech.parts })).rejects.toThrow('events are append-only');
  });

  test.each([
    ['left', () => ({})],
    ['edited to match', ({ seq }) => ({ length: seq })],
    [
      'edited to match, with the head',
      ({ seq, hash }, head) => ({ length: seq, head: { ...head, length: seq, hash } }),
    ],
  ])(
    'that lost their tail show it and are never signed over, with the length %s',
    async (_how, edit) => {
      const { room, events } = await spoken();
      const data = edit(events.at(-2), await log.head(room.id));
      await pastTheTrigger(async (tx) => {
        await tx.event.deleteMany({ where: { streamId: room.id, seq: events.length } });
        await tx.stream.update({ where: { id: room.id }, data });
      });
      const head = await log.head(room.id);

      await expect(new Room(room.options).send('moderator', 'floor.pause')).rejects.toMatchObject({
        name: 'DamagedLog',
      });
      expect(await log.head(room.id)).toEqual(head);
      await expect(room.exported()).rejects.toThrow('The log of this session is damaged');
    },
  );

  test('that lose their tail under a running server still show it after its next command', async () => {
    const { room, events } = await spoken();
    await pastTheTrigger((tx) =>
      tx.event.deleteMany({ where: { streamId: room.id, seq: events.length } }),
    );
    await room.when('moderator', 'floor.pause');
    await expect(room.exported()).rejects.toThrow(`breaks at event ${events.length}`);
  });

  test('are not joined by one that was slipped in past the head', async () => {
    const { room, events } = await spoken();
    const last = await prisma.event.findFirst({ where: { streamId: room.id, seq: events.length } });
    await prisma.event.create({ data: { ...last, seq: last.seq + 1 } });
    await expect(room.send('moderator', 'floor.pause')).rejects.toMatchObject({
      name: 'DamagedLog',
    });
    expect((await room.exported()).events).toEqual(events);
  });
});
