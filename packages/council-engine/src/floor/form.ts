import type { z } from 'zod';
import type { Passage } from '../models/material';
import type { Draft } from '../session/events';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import type { Sheet } from '../sheets/sheet';

export type Asked = Pick<Turn, 'seatId' | 'holder'>;

/** What a turn asks for. A model gets the schema as structured output, a person as a form. */
export interface Form<Answer = unknown> {
  name: string;
  /** Backs the word cap in the instruction, with room for a model's reasoning. */
  maxOutputTokens: number;
  /** A seat is asked it again and again. A provider's cache serves only calls of one schema. */
  recurs?: true;
  /** Spoken text goes first, in `speech`, so that it streams. */
  schema(state: SessionState, turn: Turn): z.ZodType<Answer>;
  /** What is still asked of a person who says their answer aloud. Without this, they cannot. */
  aloud?(state: SessionState, turn: Turn): z.ZodType<Answer> | undefined;
  /** The schema as a person's form shows it, where that is more than speech and a position. */
  sheet?(state: SessionState, asked: Asked): Sheet;
  instruction(state: SessionState, turn: Turn): string;
  /** What a model is shown in place of the whole transcript. */
  material?(state: SessionState, turn: Turn): Passage[];
  /** Whether the council lets this turn's model search the web. */
  searches?(state: SessionState, turn: Turn): boolean;
  /** Why a model should think again, once, about an answer that fits the schema. */
  sendBack?(answer: Answer, state: SessionState, turn: Turn): string | undefined;
  accept(answer: Answer, state: SessionState, turn: Turn): Draft[];
  /** What a reply counts as when it is prose twice. Without this, the turn fails. */
  fromProse?(prose: string, state: SessionState): Answer;
}
