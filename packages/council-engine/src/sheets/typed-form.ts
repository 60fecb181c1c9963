import { z } from 'zod';
import { orNull, positionFields } from '../floor/fields';
import type { Asked, Form } from '../floor/form';
import { declared } from '../floor/options';
import { LIMITS } from '../input/limits';
import type { Problem } from '../input/problems';
import { Refusal } from '../input/refusal';
import { optionalText } from '../input/text';
import { pointPassage, type Passage } from '../models/material';
import { paragraphs, type Paragraph } from '../models/quote';
import type { Section } from '../session/sections';
import { type Sectioned } from '../session/sections';
import type { SessionState } from '../session/state';
import { Confidence } from '../session/terms';
import type { Turn } from '../session/turn';
import { optionsFor } from '../session/visibility';
import { sectionsOf } from './read';
import { fieldSchemas, speechSchema } from './schema';
import { asAskedOf, fillerOf, pointKey, type Sheet } from './sheet';

/** A turn that asks for more than speech, as a protocol describes it. */
export interface Typed {
  maxOutputTokens: number;
  sheet: (state: SessionState, asked: Asked) => Sheet;
  instruction: (state: SessionState, turn: Turn) => Paragraph[];
  /** What the model is shown of the other seats. Without this, nothing. */
  material?: (state: SessionState, turn: Turn) => Passage[];
  /** What is wrong between a person's fields, where each is sound alone. */
  problems?: (answer: Sectioned, state: SessionState) => Problem[];
  /** What code makes of the answer before it is stored: what it drops, and what it works out. */
  settle?: (sections: Section[], state: SessionState) => Section[];
  /** Why a model should think again, once, about an answer that fits the form. */
  sendBack?: (answer: Sectioned) => string | undefined;
}

/** What a stage's form and a conclusion's have in common. */
export function readingOf(typed: Typed) {
  function open(state: SessionState, asked: Asked) {
    const filling = { state, filler: fillerOf(asked) };
    return { filling, sheet: asAskedOf(filling.filler, typed.sheet(state, asked)) };
  }
  function sections(answer: object, state: SessionState, asked: Asked): Section[] {
    const { filling, sheet } = open(state, asked);
    const read = sectionsOf(filling, sheet, answer);
    const problems = filling.filler === 'person' && typed.problems?.({ sections: read }, state);
    if (problems && problems.length > 0) throw Refusal.badInput(...problems);
    return typed.settle?.(read, state) ?? read;
  }
  return {
    open,
    sections,
    form: {
      maxOutputTokens: typed.maxOutputTokens,
      sheet: (state, asked) => open(state, asked).sheet,
      instruction: (state, turn) => paragraphs(...typed.instruction(state, turn)),
      material: (state, turn) => [
        ...(typed.material?.(state, turn) ?? []),
        ...pointsAskedAbout(state, open(state, turn).sheet),
      ],
      sendBack: (answer, state, turn) =>
        typed.sendBack?.({ sections: sections(answer, state, turn) }),
    } satisfies Partial<Form<object>>,
  };
}

/** They are material like any other, since a schema's descriptions are not marked as data. */
function pointsAskedAbout(state: SessionState, { fields }: Sheet): Passage[] {
  const made = fields.flatMap((field) => [
    ...(field.shape === 'each'
      ? field.subjects.flatMap((one) => ('point' in one ? [one] : []))
      : []),
    ...field.cells.flatMap((cell) => (cell.kind === 'point' ? cell.points : [])),
  ]);
  return made.map((one, index) => pointPassage(state, one, { id: pointKey(index) }));
}

type Answer = { speech: string };

/** Whichever of these the sheet asked for. */
const Stood = z.object({
  position: orNull(z.string()),
  confidence: orNull(Confidence),
  newOption: orNull(z.string()),
});

export function stageForm({
  name,
  searches,
  ...typed
}: Typed & Pick<Form, 'name' | 'searches'>): Form<Answer> {
  const { open, sections, form } = readingOf(typed);

  function schema(state: SessionState, turn: Turn) {
    const { filling, sheet } = open(state, turn);
    const { newOption, ...position } = positionFields(state, optionsFor(state, turn));
    return z.strictObject({
      speech: speechSchema(filling, sheet),
      ...(sheet.stance && position),
      ...(sheet.stance === 'proposal' && { newOption }),
      ...fieldSchemas(filling, sheet),
    });
  }

  return {
    ...form,
    name,
    searches,
    schema,
    // What is sealed cannot be said aloud, and an officer's turn is for the record.
    aloud: (state, turn) =>
      turn.role === 'seat' && !turn.sealed
        ? schema(state, turn).extend({ speech: optionalText(LIMITS.turn).default('') })
        : undefined,
    accept(answer, state, turn) {
      const { speech } = answer;
      const { position, confidence, newOption } = Stood.parse(answer);
      const { drafts, ...stance } = declared(state, turn, { position, confidence, newOption });
      const unattached = confidence && !stance.position && !stance.proposal;
      const sure = unattached
        ? [{ name: 'confidence', title: 'Confidence', points: [{ rating: confidence }] }]
        : [];
      const parts = { speech, ...stance, sections: [...sections(answer, state, turn), ...sure] };
      return [...drafts, { type: 'turn.answered', data: { turnId: turn.id }, parts }];
    },
  };
}
