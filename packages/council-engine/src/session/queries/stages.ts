import type { Source } from '../../models/model';
import { pointId, pointsIn, ratingIn, type Point } from '../sections';
import type { Seat, SessionState, Stage } from '../state';
import { Confidence } from '../terms';
import type { Statement, Turn } from '../turn';
import { roster } from './seats';
import { findTurn } from './turns';

/** Whether a protocol's stages direct the floor, as against an order of speakers. */
export const goesByStages = (state: SessionState): boolean =>
  (state.outline !== undefined && !state.stagesEnded) || openStage(state) !== undefined;

export function openStage({ stages, phase }: SessionState): Stage | undefined {
  const stage = stages.at(-1);
  return phase === 'deliberating' && stage?.closedAt === undefined ? stage : undefined;
}

export const stageOf = ({ stages }: SessionState, turn: Pick<Turn, 'stage'>): Stage | undefined =>
  stages.find(({ seq }) => seq === turn.stage);

export const lastStage = ({ stages }: SessionState, name: string): Stage | undefined =>
  stages.findLast((stage) => stage.name === name);

/** A stage's turns. One that was asked again gives way to its retry. */
export function turnsIn({ turns }: SessionState, stage: Stage | undefined): Turn[] {
  const asked = stage ? turns.filter((turn) => turn.stage === stage.seq) : [];
  return [...new Map(asked.map((turn) => [`${turn.seatId}/${turn.nth}`, turn])).values()];
}

/** By seat, the turn that says how far it has got: of several, one that is open, or else an answer. */
export function leadingTurnsIn(state: SessionState, stage: Stage | undefined): Map<string, Turn> {
  const turns = turnsIn(state, stage);
  const having = (status: Turn['status']) => turns.filter((turn) => turn.status === status);
  const rising = [...turns, ...having('answered'), ...having('open')];
  return new Map(rising.map((turn) => [turn.seatId, turn]));
}

/** The revealed answers of the last stage by this name. An offline seat's quotations are none. */
export function answersIn(state: SessionState, name: string): Turn[] {
  return turnsIn(state, lastStage(state, name)).filter((turn) => isAnswer(turn) && !turn.sealed);
}

const isAnswer = ({ status, holder }: Turn) => status === 'answered' && holder.kind !== 'offline';

export const raceIsWon = (state: SessionState, stage: Stage): boolean =>
  stage.race === true && turnsIn(state, stage).some(isAnswer);

/** The seats that a stage is for, muted ones included. */
export function seatsIn(state: SessionState, { role, except, only }: Stage): Seat[] {
  const seats = role === 'seat' ? roster(state) : state.seats.filter((seat) => seat.role === role);
  return seats.filter(({ id }) => !except.includes(id) && (only?.includes(id) ?? true));
}

export function yetToAsk(state: SessionState, stage: Stage): Seat[] {
  if (raceIsWon(state, stage)) return [];
  const asked = new Set(turnsIn(state, stage).map(({ seatId }) => seatId));
  return seatsIn(state, stage).filter(({ id, muted }) => !muted && !asked.has(id));
}

/** The seats that were asked in a stage and have not answered. */
export function missingFrom(state: SessionState, stage: Stage): string[] {
  const turns = turnsIn(state, stage);
  const missing = new Set(turns.map(({ seatId }) => seatId));
  for (const { seatId, status, cancelled } of turns) {
    if (status === 'answered' || cancelled) missing.delete(seatId);
  }
  return [...missing];
}

/** A point, with its id and the seat that made it. */
export interface Made {
  id: string;
  by: string;
  point: Point;
}

export function pointsMade(turns: readonly Turn[], section: string): Made[] {
  return turns.flatMap((turn) =>
    pointsIn(turn, section).map((point, index) => ({
      id: pointId(turn.id, section, index),
      by: turn.seatId,
      point,
    })),
  );
}

export function findPoint(state: SessionState, id: string | undefined): Made | undefined {
  const [turnId = '', section = ''] = id?.split('/') ?? [];
  const turn = findTurn(state, turnId);
  return turn && pointsMade([turn], section).find((made) => made.id === id);
}

export const sourcesOf = ({ calls }: Turn): Source[] => calls.at(-1)?.end?.sources ?? [];

/** How sure a seat said that it was, whether or not it backed an option. */
export const confidenceOf = (said: Statement): Confidence | undefined =>
  said.position?.confidence ?? Confidence.safeParse(ratingIn(said, 'confidence')).data;

/** A turn outside any order of speakers: a seat is called on amid stages, or after the conclusion. */
export const isAside = ({ form }: Pick<Turn, 'form'>): boolean => form === 'aside';

export const callsAreAsides = (state: SessionState): boolean =>
  goesByStages(state) || state.phase === 'motion';
