import {
  anyoneAnswered,
  contributions,
  councilSeats,
  hearsOthers,
  line,
  LIMITS,
  MIN_SEATS,
  PanelSettings,
  protocolName,
  seatName,
  text,
  type Protocol as EngineProtocol,
  type SessionState,
  type TerminationReason,
  type Turn,
} from '@council/engine';
import {
  asId,
  NO_ROUNDS,
  panelSetUp,
  passagesOfTurns,
  stageForm,
  type Floor,
  type Form,
  type Request,
  type Script,
} from '@council/engine/authoring';
import { z } from 'zod';
import { callback, problemsWith, refuseAny } from '../input';
import { speechOf } from '../session';
import type { Phase, Protocol } from '../types/own';
import type { Speech } from '../types/session';

export const OwnProtocol = z.object({
  name: line(LIMITS.name).refine((name) => !protocolName(asId(name)), {
    error: 'is the name of a protocol that ships',
  }),
  deliberate: callback(),
});

const { maxRounds, includeHistory, turnTimeoutSeconds } = PanelSettings.shape;

/** A script has an end of its own, so its rounds are capped only at the limit unless the council says. */
export const OwnSettings = z.strictObject({
  maxRounds: maxRounds.unwrap().default(LIMITS.rounds),
  includeHistory,
  turnTimeoutSeconds,
});
export type OwnSettings = z.infer<typeof OwnSettings>;

const phaseAmong = (seats: string[]) =>
  z.strictObject({
    title: line(LIMITS.name),
    instruction: text(LIMITS.passage),
    seats: z.array(z.enum(seats)).min(1).optional(),
    sealed: z.boolean().optional(),
  });

/** Where a script waits once it has failed, until the session is stopped. */
const HALT: Request = { isMet: () => false, pursue: () => [] };

/** A program's protocol as the engine runs one. It is for one session, whose forms it gathers. */
export function runnable(
  own: Protocol,
  { maxRounds, ...settings }: OwnSettings,
  onFault: (error: unknown) => void,
): EngineProtocol {
  const forms: Form[] = [];

  function* deliberate(floor: Floor): Script<TerminationReason> {
    const seatIds = new Map(
      councilSeats(floor.state).map(({ id }) => [seatName(floor.state, id), id]),
    );
    const seats = [...seatIds.keys()];
    let asked: { phase: Phase; answers: Speech[] } | undefined;

    // The script's own yields go no further than here, so it can ask the floor for nothing else.
    function* ask(phase: Phase) {
      refuseAny(problemsWith(phaseAmong(seats), phase, 'phase'));
      const step = { phase, answers: [] };
      asked = step;
      yield step;
      return step.answers;
    }

    try {
      const script = own.deliberate({ question: floor.state.question, seats: [...seats], ask });
      if (!(Symbol.iterator in Object(script))) {
        throw new TypeError('“deliberate” must be a generator function, and not an async one.');
      }
      for (const step of script) {
        if (!asked || step !== asked)
          throw new TypeError('A protocol waits only with “yield* floor.ask(…)”.');
        const { length } = floor.state.stages;
        if (length >= maxRounds) return 'MaxRounds';

        const { title, instruction, sealed, seats: named } = asked.phase;
        const form = (forms[length] = formFor(`phase-${length + 1}`, instruction));
        const only = named?.flatMap((name) => seatIds.get(name) ?? []);
        const turns = yield* floor.askAll(form, { title, only, sealed: sealed || undefined });
        asked.answers = turns.map((turn) => speechOf(floor.state, turn));
      }
    } catch (error) {
      onFault(error);
      yield HALT;
    }
    return anyoneAnswered(floor.state) ? 'Completed' : 'NoAnswers';
  }

  return {
    ...panelSetUp,
    id: own.name,
    name: own.name,
    needsModerator: undefined,
    settle: () => ({ ...NO_ROUNDS, ...settings }),
    outline: () => ({ stages: [], conclusion: 'Conclusion', fewestSeats: MIN_SEATS }),
    forms,
    deliberate,
  };
}

const formFor = (name: string, instruction: string): Form =>
  stageForm({
    name,
    maxOutputTokens: 6_000,
    sheet: () => ({
      task: instruction,
      speech: { label: 'Your answer', hint: 'In Markdown.', person: 'required' },
      stance: 'proposal',
      fields: [],
    }),
    material: (state, turn) => (hearsOthers(state, turn) ? earlierPhases(state, turn) : []),
    instruction: () => [instruction],
  });

function earlierPhases(state: SessionState, turn: Turn) {
  const answered = contributions(state).filter(({ status }) => status === 'answered');
  return state.stages
    .filter(({ seq }) => seq !== turn.stage)
    .flatMap(({ seq }) =>
      passagesOfTurns(
        state,
        answered.filter(({ stage }) => stage === seq),
      ),
    );
}
