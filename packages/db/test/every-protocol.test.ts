import { ANYONE, exportAs, ExportFormat, readRecord, statements } from '@council/engine';
import { SIGNATURE, signer } from '@council/engine/testing';
import {
  EVERY_PROTOCOL,
  FILLING_MODELS,
  toTheMotion,
  wordsIn,
} from '@council/engine/testing/every-protocol';
import { expect, test } from 'vitest';
import { barsOf, indexSpeech, listSessions, SessionFilter } from '../src';
import { newWorkspace, openStore, storedSession } from './store';

const { prisma, log } = await openStore();

/** The chart that only this protocol's sessions fill. */
const OWN_CHARTS = { debate: 'debates', plan: 'plans', review: 'rules' };

/** Held to a signature, which Ana opposes. */
async function signed(council, workspaceId) {
  const room = await storedSession(prisma, council, { workspaceId, ports: FILLING_MODELS });
  await toTheMotion(room);
  await room.openVote('Motion word0x.');
  await room.vote(council.seats ? { ana: 'disagree' } : {});
  const actions = [{ text: 'Act on word00x.', ownerId: 'decider', due: '2031-04-01' }];
  return room.when('decider', 'decision.sign', { ...SIGNATURE, reason: 'Even so.', actions });
}

test.each(EVERY_PROTOCOL)(
  'all that a $protocol holds reaches exports, search and charts',
  async (council) => {
    const workspaceId = await newWorkspace(prisma);
    const reader = { workspaceId, personId: 'manager' };
    const { state, record } = await signed(council, workspaceId);
    const answers = state.turns.filter(({ stage, role }) => stage && role !== 'checker');
    const conclusion = wordsIn(state.conclusion);
    const recommendation = wordsIn(state.conclusion.recommendation);
    const said = wordsIn(
      [...statements(state), ...answers].map(({ speech, sections }) => [speech, sections]),
    );
    const dissent = record.dissent.flatMap(({ words }) =>
      wordsIn(words).length > 0 ? wordsIn(words) : words,
    );
    const [motion, action] = ['word0x', 'word00x'];
    expect([conclusion.length > 0, said.length > 0, dissent.length > 0]).toEqual([
      true,
      ...Array(2).fill(Boolean(council.seats)),
    ]);

    const everything = [...conclusion, ...said, ...dissent];
    const due = {
      markdown: [...everything, motion, action],
      log: [...everything, motion, action],
      transcript: everything,
      adr: [...conclusion, ...dissent, motion, action],
      decisions: [...recommendation, ...dissent, motion],
      ballots: council.seats ? ['ana chose to disagree.', motion] : [],
      actions: [action, motion],
      calendar: [action, motion],
    };
    const whole = await readRecord({ log, signer }, state.id, ANYONE);
    for (const format of ExportFormat.options) {
      // A calendar folds its long lines.
      const file = exportAs(format, whole, (id) => `https://council.test/${id}`).replaceAll(
        /\r\n[ \t]/g,
        '',
      );
      const lost = due[format].filter((word) => !file.includes(word));
      expect({ format, lost }).toEqual({ format, lost: [] });
    }

    await indexSpeech(prisma, state);
    const passages = await prisma.passage.findMany({ where: { sessionId: state.id } });
    const indexed = passages.map(({ text }) => text).join(' ');
    expect(
      everything.filter((word) => !indexed.includes(word)),
      'search',
    ).toEqual([]);
    const q = [conclusion.at(-1), said.at(-1), dissent.at(-1)].join(' ');
    const { sessions } = await listSessions(prisma, reader, SessionFilter.parse({ q }), 1);
    expect(sessions.map(({ id }) => id)).toEqual([state.id]);

    for (const chart of [
      'endings',
      'overrides',
      'outcomes',
      OWN_CHARTS[council.protocol] ?? [],
    ].flat())
      expect({ chart, ...(await barsOf(prisma, { reader, filter: {} }, chart)) }).toMatchObject({
        chart,
        sessions: 1,
      });
  },
);
