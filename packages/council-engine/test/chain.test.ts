import { describe, expect, test } from 'vitest';
import { createSigner, fold, SignedLog, verifyLog } from '../src';
import { hashOf, leaveOut } from '../src/log/chain';
import { given, Room, signer } from './room';

const stranger = createSigner(new Uint8Array(32).fill(9));

async function spoken() {
  const room = await (await given()).say('We launch.', 'We wait.');
  const log = structuredClone(await room.exported());
  const speech = log.events.find(({ type }) => type === 'turn.answered');
  return { room, log, speech };
}

function rechain({ events, head }) {
  let previous = head.stream;
  for (const event of events) previous = event.hash = hashOf(previous, event);
  return previous;
}

const breaksAt = (seq) => ({
  intact: false,
  problem: `The chain breaks at event ${seq}: it was altered, moved or removed.`,
});

describe('a signed log', () => {
  test('verifies, and its signer is checked only against a key from outside', async () => {
    const { log } = await spoken();
    const counts = { intact: true, events: log.events.length, withheld: 0, redacted: 0 };
    expect(verifyLog(SignedLog.parse(log))).toMatchObject({ ...counts, signerChecked: false });
    expect(verifyLog(log, signer.publicKey.toUpperCase()).signerChecked).toBe(true);
  });

  test.each([
    ['words', (event) => (event.parts.speech.value = 'We wait.')],
    ['words, to half an emoji', (event) => (event.parts.speech.value = '\ud83d')],
    ['salt', (event) => (event.parts.speech.salt = 'x')],
    ['parts, one fewer', (event) => delete event.parts.speech],
    ['parts, one more', (event) => (event.parts.position = event.parts.speech)],
    ['data', (event) => (event.data.turnId = 'speech:1:2')],
    ['author', (event) => (event.by = 'legal')],
    ['command', (event) => delete event.command],
    ['time', (event) => (event.at = '2030-01-01T00:00:00.000Z')],
    ['type', (event) => (event.type = 'turn.ended')],
    ['version', (event) => (event.v = 2)],
  ])('shows a change to an event’s %s', async (_what, alter) => {
    const { log, speech } = await spoken();
    alter(speech);
    expect(verifyLog(log)).toEqual(breaksAt(speech.seq));
  });

  test('shows events that were moved, even when renumbered', async () => {
    const { log } = await spoken();
    const [third, fourth] = log.events.slice(2, 4);
    log.events.splice(2, 2, { ...fourth, seq: 3 }, { ...third, seq: 4 });
    expect(verifyLog(log)).toEqual(breaksAt(3));
  });

  test('shows an event that was removed', async () => {
    const { log, speech } = await spoken();
    expect(verifyLog({ ...log, events: log.events.filter((one) => one !== speech) })).toEqual(
      breaksAt(speech.seq),
    );
  });

  test('shows events passed off as another session’s', async () => {
    const { log } = await spoken();
    expect(verifyLog({ ...log, head: { ...log.head, stream: 'other' } })).toEqual(breaksAt(1));
  });

  test('shows a cut tail, even with the head edited to match', async () => {
    const { log } = await spoken();
    log.events.pop();
    const { seq: length, hash } = log.events.at(-1);
    expect(verifyLog(log).problem).toBe(
      `The log holds ${length} events, but ${length + 1} were signed.`,
    );
    expect(verifyLog({ ...log, head: { ...log.head, length, hash } }).problem).toBe(
      'The signature does not match the head.',
    );
  });

  test('shows a chain that was worked out afresh, or signed with another key', async () => {
    const { log, speech } = await spoken();
    speech.parts.speech.value = 'We wait.';
    const hash = rechain(log);
    expect(verifyLog(log).problem).toBe('The last event is not the one that was signed.');

    log.head = stranger.sign({ stream: 'session', length: log.events.length, hash });
    expect(verifyLog(log)).toMatchObject({ intact: true, signerChecked: false });
    expect(verifyLog(log, signer.publicKey).problem).toBe(
      `The log was signed by another key (${log.head.keyId}).`,
    );
  });

  test('still verifies with a part withheld, and counts it', async () => {
    const { log, speech } = await spoken();
    speech.parts.speech = leaveOut(speech.parts.speech, 'withheld');
    expect(JSON.stringify(log)).not.toContain('We launch.');
    expect(verifyLog(log)).toMatchObject({ intact: true, withheld: 1, redacted: 0 });
  });

  test('takes a redaction only when it is recorded', async () => {
    const { room, log, speech } = await spoken();
    speech.parts.speech = leaveOut(speech.parts.speech, 'redacted');
    expect(verifyLog(log).problem).toBe(
      `Event ${speech.seq} lost its speech, and no redaction is recorded.`,
    );

    await room.append({ type: 'part.redacted', data: { seq: speech.seq, part: 'speech' } });
    const recorded = await room.exported();
    recorded.events[speech.seq - 1] = speech;
    expect(verifyLog(recorded)).toMatchObject({ intact: true, withheld: 0, redacted: 1 });
  });
});

describe('the driver signs over nothing but its own log', () => {
  const reword = (log) => (log.events[0].parts.question.value = 'Do we close down?');
  test.each([
    ['altered', reword, 'was altered at event 1'],
    ['cut short', (log) => log.events.pop(), 'short of its signed head'],
    [
      'worked out afresh',
      (log) => {
        reword(log);
        log.head.hash = rechain(log);
      },
      'not the one that this server signed',
    ],
    [
      'signed with another key',
      (log) => (log.head = stranger.sign(log.head)),
      'not the one that this server signed',
    ],
  ])('one that was %s is refused', async (_how, tamper, message) => {
    const { room, log } = await spoken();
    tamper(log);
    const store = { ...room.log, read: async () => log.events, head: async () => log.head };
    const next = new Room({ log: store });
    await expect(next.send('moderator', 'floor.pause')).rejects.toThrow(message);
    await expect(next.driver.view('session', {})).rejects.toThrow(message);
  });
});

test('a log written by a later release is told apart', async () => {
  const [first] = (await spoken()).log.events;
  expect(() => fold('session', [{ ...first, v: 99 }])).toThrow('Upgrade to read it.');
});
