import {
  awaitingCheck,
  describeRound,
  EXPLAINING,
  goesByStages,
  openStage,
  phaseName,
  PHASES,
  READING,
  ruleSeats,
  type Phase,
  type SessionState,
} from '@council/engine/view';

export interface Stop {
  title: string;
  status: 'done' | 'now' | 'to-come' | 'not-held';
  note?: string;
}

/** The phases of a session in order, with a protocol's stages in place of the discussion. */
export function itineraryOf(state: SessionState): Stop[] {
  const { ending, outline, meeting, phase: now } = state;
  const reached = PHASES.indexOf(ending?.during ?? now);
  const finished = ending?.kind === 'signed' || ending?.kind === 'no-decision';

  function stopsFor(phase: Phase): Stop[] {
    const isPast = PHASES.indexOf(phase) < reached || finished;
    const ahead = ending ? 'not-held' : 'to-come';
    const status = isPast ? 'done' : phase === now ? 'now' : ahead;
    const title = phaseName(state, phase);
    if (phase !== 'deliberating') return [{ title, status }];

    const inRounds = status === 'now' && !goesByStages(state);
    const discussion: Stop = {
      title,
      status: status === 'now' && !inRounds ? ahead : status,
      note: inRounds ? describeRound(state) : undefined,
    };
    const roundsInStages = state.stages.filter(({ round }) => round !== undefined).length;
    const hasRounds = !outline || inRounds || state.settings.maxRounds > roundsInStages;
    return [...ruleCheck(state), ...stagesOf(state), ...(hasRounds ? [discussion] : [])];
  }
  return PHASES.filter(
    (phase) => phase !== 'ended' && (phase !== 'openings' || meeting.openings),
  ).flatMap(stopsFor);
}

/** Reading the brief is part of it. */
function ruleCheck(state: SessionState): Stop[] {
  if (!state.rules) return [];
  const title = 'Check the rules';
  const isOver = awaitingCheck(state).length === 0 && openStage(state)?.name !== READING;
  if (isOver) return [{ title, status: 'done' }];
  if (state.ending) return [{ title, status: 'not-held' }];
  return [{ title, status: state.phase === 'deliberating' ? 'now' : 'to-come' }];
}

/** A stage can be passed over, held again, or held though it was not planned. */
function stagesOf(state: SessionState): Stop[] {
  const { stages, outline, ending } = state;
  const explains = ruleSeats(state).some(({ holder }) => holder.kind === 'model');
  const all = [...(outline?.stages ?? []), ...stages].filter(
    ({ name }) => !state.rules || (name !== READING && (explains || name !== EXPLAINING)),
  );
  const titles = new Map(all.map(({ name, title }) => [name, title]));
  const isOver = !goesByStages(state) || ending !== undefined;
  const latest = [...titles.keys()].indexOf(stages.at(-1)?.name ?? '');

  return [...titles].map(([name, title], at) => {
    if (!isOver && at >= latest) return { title, status: at === latest ? 'now' : 'to-come' };
    const isHeld = stages.some((stage) => stage.name === name && stage.closedAt !== undefined);
    return { title, status: isHeld ? 'done' : 'not-held' };
  });
}
