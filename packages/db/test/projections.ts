import { ANYONE, fold, viewOf } from '@council/engine';
import { expect } from 'vitest';
import { indexSpeech } from '../src';
import { briefOf, heardIn, leadOf, saidIn } from '../src/library/passages';
import { catchUpProjections } from '../src/projections/catch-up';

async function projectionsOf(prisma, id) {
  const spend = { orderBy: [{ month: 'asc' }, { model: 'asc' }] };
  const commitments = { orderBy: { place: 'asc' } };
  const marks = { orderBy: [{ source: 'asc' }, { mark: 'asc' }] };
  const stances = { orderBy: { seatId: 'asc' } };
  const calls = { orderBy: { model: 'asc' } };
  const include = { summary: true, standing: true, spend, commitments, marks, stances, calls };
  return {
    ...(await prisma.stream.findUnique({ where: { id }, include })),
    terms: await prisma.$queryRaw`SELECT terms::text FROM decision_terms WHERE session_id = ${id}`,
    stems: await prisma.vocabulary.findMany({
      where: { sessionId: id },
      orderBy: { stretch: 'asc' },
    }),
    facets: await prisma.$queryRaw`SELECT to_jsonb(f) FROM session_facets f WHERE id = ${id}`,
    passages: await prisma.$queryRaw`
      SELECT to_jsonb(p) AS row FROM passages p WHERE session_id = ${id} ORDER BY kind, key`,
  };
}

/** What was kept append by append is what an upgrade would work out from the whole log. */
export async function expectProjectionsAgree(prisma, id, events) {
  await indexSpeech(prisma, fold(id, events));
  const kept = await projectionsOf(prisma, id);
  const count = (wanted) => events.filter(({ type }) => type === wanted).length;
  expect(kept.spend.reduce((sum, { calls }) => sum + calls, 0)).toBe(count('call.started'));
  if (count('action.updated') + count('outcome.reviewed') === 0)
    expect(kept.commitments).toHaveLength(count('action.assigned') + count('decision.signed'));
  expect(kept.terms).toHaveLength(count('decision.signed'));

  const seen = fold(id, viewOf(fold(id, events), ANYONE, events));
  expect(new Set(kept.passages.map(({ row }) => row.text)), 'only what anyone may read').toEqual(
    new Set(
      [...leadOf(seen), ...briefOf(seen), ...heardIn(seen).flatMap(saidIn)].map(({ text }) => text),
    ),
  );

  await prisma.$executeRaw`
    WITH spend AS (DELETE FROM session_spend WHERE session_id = ${id}),
      commitments AS (DELETE FROM commitments WHERE session_id = ${id}),
      calls AS (DELETE FROM session_calls WHERE session_id = ${id}),
      facets AS (DELETE FROM session_facets WHERE id = ${id}),
      marks AS (DELETE FROM session_marks WHERE session_id = ${id}),
      stems AS (DELETE FROM vocabularies WHERE session_id = ${id}),
      passages AS (DELETE FROM passages WHERE session_id = ${id}),
      stances AS (DELETE FROM rule_stances WHERE session_id = ${id}),
      terms AS (DELETE FROM decision_terms WHERE session_id = ${id})
    DELETE FROM session_standings WHERE id = ${id}`;
  await catchUpProjections(prisma);
  expect(await projectionsOf(prisma, id), 'projections').toEqual(kept);
}
