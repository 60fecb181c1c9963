import { sessionsThatMayHold } from '@council/db';
import {
  formsOf,
  idsOfPerson,
  MISSING,
  phrasesOf,
  planRedaction,
  redaction,
  Refusal,
  removerOf,
  requireEnded,
  type Person,
  type Place,
  type Unwanted,
} from '@council/engine';
import type { Services } from '../server/services';

const SHOWN = 20;
const CONTEXT = 60;

interface Request {
  sessionId: string;
  unwanted: Unwanted;
  /** Also in the workspace's other sessions. */
  everywhere: boolean;
}

/** Where the words stand in a session's log and in its share links' labels, with what is left of those. */
async function placesIn({ driver, prisma }: Services, sessionId: string, unwanted: Unwanted) {
  const session = await driver.whole(sessionId);
  const { places } = planRedaction(session, unwanted);
  const remove = removerOf(phrasesOf(session, unwanted));
  const links = await prisma.shareLink.findMany({ where: { sessionId } });
  const relabelled = links.flatMap(({ id, label }) => {
    const left = remove(label, (place) => places.push(place));
    return left === label ? [] : { id, label: left };
  });
  return { session, places, relabelled };
}

async function candidatesFor({ prisma }: Services, workspaceId: string, phrases: string[]) {
  const links = await prisma.shareLink.findMany({ where: { workspaceId } });
  const remove = removerOf(phrases);
  return new Set([
    ...(await sessionsThatMayHold(prisma, workspaceId, formsOf(phrases))),
    ...links.flatMap(({ sessionId, label }) => (remove(label) === label ? [] : sessionId)),
  ]);
}

/** Where the words stand in this session, and which other sessions have them. */
async function survey(services: Services, { sessionId, unwanted, everywhere }: Request) {
  const { prisma } = services;
  const { session, places, relabelled } = await placesIn(services, sessionId, unwanted);
  requireEnded(session.state, 'redacted');

  const { workspaceId } = await prisma.stream.findUniqueOrThrow({ where: { id: sessionId } });
  const phrases = phrasesOf(session, unwanted);
  const candidates = everywhere ? [...(await candidatesFor(services, workspaceId, phrases))] : [];
  const others = [];
  for (const id of candidates.filter((one) => one !== sessionId)) {
    const other = await placesIn(services, id, unwanted);
    const { question, ending } = other.session.state;
    const place = other.places.at(-1);
    if (place) others.push({ id, question, place: excerpt(place), hasEnded: ending !== undefined });
    if (ending) relabelled.push(...other.relabelled);
  }
  if (places.length + others.length === 0) throw nowhere(unwanted);
  return { places, others, relabelled };
}

const nowhere = ({ kind }: Unwanted) =>
  Refusal.badInput(
    kind === 'name'
      ? { field: 'personId', message: 'is not named here, or has been erased already' }
      : {
          field: 'passage',
          message: 'was not found. Copy whole words, from one paragraph or one item of a list',
        },
  );

const excerpt = ({ before, found, after }: Place): Place => ({
  before: before.length > CONTEXT ? `…${before.slice(-CONTEXT).toWellFormed()}` : before,
  found,
  after: after.length > CONTEXT ? `${after.slice(0, CONTEXT).toWellFormed()}…` : after,
});

export async function previewRedaction(services: Services, request: Request) {
  const { places, others } = await survey(services, request);
  const ended = others.filter(({ hasEnded }) => hasEnded);
  return {
    places: { count: places.length, first: places.slice(0, SHOWN).map(excerpt) },
    others: { count: ended.length, first: ended.slice(0, SHOWN) },
    /** These cannot be redacted until they end. */
    unfinished: others.filter(({ hasEnded }) => !hasEnded),
  };
}

/** Each session is redacted on its own record. This one goes last, so that a run cut short can be repeated. */
export async function redact(services: Services, admin: Person, request: Request, reason: string) {
  const { sessionId, unwanted } = request;
  const { others, relabelled } = await survey(services, request);
  for (const { id, label } of relabelled) {
    await services.prisma.shareLink.updateMany({ where: { id }, data: { label } });
  }
  const ids = [...others.filter(({ hasEnded }) => hasEnded).map(({ id }) => id), sessionId];
  for (const id of ids) await services.driver.amend(id, admin, redaction(unwanted, reason));

  if (unwanted.kind !== 'name') return;
  // A guest's own row is one more copy. A member's is their account, and a guest elsewhere still goes by it.
  await services.prisma.person.updateMany({
    where: {
      id: { in: idsOfPerson(await services.driver.state(sessionId), unwanted.personId) },
      email: null,
      guestPasses: { some: {}, every: { sessionId: { in: ids } } },
    },
    data: { name: MISSING },
  });
}
