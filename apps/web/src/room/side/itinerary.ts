import {
  describeRound,
  goesByStages,
  PHASE_NAMES,
  PHASES,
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
    const title = (phase === 'concluding' && outline?.conclusion) || PHASE_NAMES[phase];
    if (phase !== 'deliberating') return [{ title, status }];

    const inRounds = status === 'now' && !goesByStages(state);
    const discussion: Stop = {
      title,
      status: status === 'now' && !inRounds ? ahead : status,
      note: inRounds ? describeRound(state) : undefined,
    };
    const roundsInStages = state.stages.filter(({ round }) => round !== undefined).length;
    const hasRounds = !outline || inRounds || state.settings.maxRounds > roundsInStages;
    return [...stagesOf(state), ...(hasRounds ? [discussion] : [])];
  }
  return PHASES.filter(
    (phase) => phase !== 'ended' && (phase !== 'openings' || meeting.openings),
  ).flatMap(stopsFor);
}

/** A stage can be passed over, held again, or held though it was not planned. */
function stagesOf(state: SessionState): Stop[] {
  const { stages, outline, ending } = state;
  const all = [...(outline?.stages ?? []), ...stages];
  const titles = new Map(all.map(({ name, title }) => [name, title]));
  const isOver = !goesByStages(state) || ending !== undefined;
  const latest = [...titles.keys()].indexOf(stages.at(-1)?.name ?? '');

  return [...titles].map(([name, title], at) => {
    if (!isOver && at >= latest) return { title, status: at === latest ? 'now' : 'to-come' };
    const isHeld = stages.some((stage) => stage.name === name && stage.closedAt !== undefined);
    return { title, status: isHeld ? 'done' : 'not-held' };
  });
}
