import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { votersOf } from '../decision/voters';
import { listProposals } from '../floor/options';
import { cutOpenTurns } from '../floor/turns';
import { Refusal } from '../input/refusal';
import { plural } from '../input/text';
import type { Draft } from '../session/events';
import { contributions, councilSeats, isAttended, openTurns, roster } from '../session/queries';
import type { SessionState } from '../session/state';
import type { Side } from '../session/terms';
import type { Turn } from '../session/turn';
import { checksDue } from './checks';
import { openingOf, openingsDue } from './openings';

export const MIN_SEATS = 2;

const DISCUSSION_OPENED: Draft = { type: 'discussion.opened', data: {} };

/** Why the session cannot start yet, if it cannot. */
export function whyNotStart(state: SessionState): string | undefined {
  const fewest = state.outline?.fewestSeats ?? MIN_SEATS;
  if (roster(state).length < fewest)
    return `A session needs at least ${plural(fewest, 'seat')} filled.`;
  const { electorate, quorum } = votersOf(state);
  // Only a decider can do without voters.
  const needsVoters = state.rule !== 'decider' || state.quorum !== undefined;
  if (!needsVoters || quorum <= electorate.length) return undefined;
  return `The vote needs a quorum of ${quorum}, and ${plural(electorate.length, 'seat')} could vote. Seat more people first.`;
}

/** Where seats will judge one another, their aliases are dealt in a shuffle seeded by the session. */
function started(state: SessionState): Draft {
  const rank = (seatId: string) => bytesToHex(sha256(utf8ToBytes(`${state.id}/${seatId}`)));
  const seatIds = councilSeats(state).map(({ id }) => id);
  const aliases = state.outline && seatIds.sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  return { type: 'session.started', data: { aliases } };
}

export function startSession(state: SessionState): Draft[] {
  const why = whyNotStart(state);
  if (why) throw new Refusal('too-few-seats', why);
  const checks = cutOpenTurns(state, ({ role }) => role === 'check');
  return [...checks, started(state), ...(state.meeting.openings ? reveal(state, 'people') : [])];
}

function seatsOn(state: SessionState, side: Side) {
  const kind = side === 'people' ? 'person' : 'model';
  return councilSeats(state).filter(({ holder }) => holder.kind === kind);
}

/** The openings that a reveal would show. */
export function sealedOpenings(state: SessionState, side: Side): Turn[] {
  return seatsOn(state, side)
    .flatMap((seat) => openingOf(state, seat) ?? [])
    .filter(({ sealed }) => sealed);
}

export function missingOpenings(state: SessionState, side: Side): string[] {
  return seatsOn(state, side)
    .filter((seat) => !openingOf(state, seat))
    .map(({ id }) => id);
}

function reveal(state: SessionState, side: Side): Draft[] {
  const openings = sealedOpenings(state, side);
  const missing = missingOpenings(state, side);
  if (openings.length === 0 && (side === 'ai' || missing.length === 0)) return [];

  const { drafts, backs } = listProposals(state, openings);
  const turnIds = openings.map(({ id }) => id);
  const data = { side, turnIds, backs, missing };
  return [...drafts, { type: 'openings.revealed', data }];
}

export function revealAi(state: SessionState): Draft[] {
  const drafts = reveal(state, 'ai');
  if (drafts.length === 0) throw new Refusal('wrong-phase', 'No AI opening is still sealed.');
  return drafts;
}

export function openDiscussion(state: SessionState): Draft[] {
  return [...reveal(state, 'ai'), ...cutOpenTurns(state), DISCUSSION_OPENED];
}

/** What the lobby does by itself. With nobody to start the session, it starts once that is done. */
export function prepare(state: SessionState): Draft[] {
  const due = openingsDue(state);
  if (due.length > 0) return due;
  if (isAttended(state)) return checksDue(state);
  return openTurns(state).length === 0 ? [started(state)] : [];
}

/** The room lingers over the openings only where there are some to read, and someone to read them. */
export function passOverOpenings(state: SessionState): Draft[] {
  if (!isAttended(state)) return openDiscussion(state);
  if (contributions(state).length > 0) return [];
  const ai = reveal(state, 'ai');
  return ai.length > 0 ? ai : openDiscussion(state);
}
