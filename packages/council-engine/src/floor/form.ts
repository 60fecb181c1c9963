import type { z } from 'zod';
import type { Draft } from '../session/events';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';

/** What a turn asks for. A model gets the schema as structured output, a person as a form. */
export interface Form<Answer = unknown> {
  name: string;
  /** Backs the word cap in the instruction, with room for a model's reasoning. */
  maxOutputTokens: number;
  /** Spoken text goes first, in `speech`, so that it streams. */
  schema(state: SessionState, turn: Turn): z.ZodType<Answer>;
  /** What is still asked of a person who says their answer aloud. Without this, they cannot. */
  aloud?(state: SessionState, turn: Turn): z.ZodType<Answer>;
  instruction(state: SessionState, turn: Turn): string;
  accept(answer: Answer, state: SessionState, turn: Turn): Draft[];
  /** What a reply counts as when it is prose twice. Without this, the turn fails. */
  fromProse?(prose: string, state: SessionState): Answer;
}
