import {
  canRetry,
  chairsTurn,
  declarationsOf,
  describeAct,
  isAside,
  isOpening,
  isRoutine,
  MISSING,
  personName,
  roundName,
  timelineOf,
  whyUnanswered,
  type Act,
  type Detail,
  type Entry,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { IconSpeakerphone } from '@tabler/icons-react';
import { Fragment, use, type ReactNode } from 'react';
import { Markdown } from '@/ui/markdown';
import { InRoom } from './in-room';
import { RemarkEntry } from './remark-entry';
import { RoundSummary } from './round-summary';
import { ContextEntry } from './stages/context-entry';
import { StageEntry } from './stages/stage-entry';
import { TurnEntry } from './turn-entry';

/** What was said, with what was done to the session in its place among it. Depth cuts only what is past. */
export function Transcript({ state, depth = 'all' }: { state: SessionState; depth?: Detail }) {
  const inRoom = use(InRoom) !== undefined;
  const declarations = new Map(declarationsOf(state).map((one) => [one.statementId, one]));
  const lastAnswer = state.turns.findLast(
    (turn) => turn.role !== 'moderator' && turn.status === 'answered' && !isOpening(turn),
  );
  const entries = timelineOf(state);
  const present = startOfPresent(state, entries);

  function show(entry: Entry): ReactNode {
    const isPast = entry.seq < present && !needsAttention(state, entry);
    const brief = isPast && depth !== 'all';
    if (brief && (depth === 'result' || !isKeptInBrief(entry))) return null;

    switch (entry.kind) {
      case 'round':
        return (
          <>
            <Heading>{roundName(state, entry.round)}</Heading>
            {brief && <RoundSummary state={state} round={entry.round} />}
          </>
        );
      case 'stage':
        // In the room, a rule seat's card has its turns.
        if (inRoom && entry.stage.role === 'rules') return null;
        return <StageEntry state={state} stage={entry.stage} brief={brief} />;
      case 'act':
        // In the room, routine acts would bury what people say.
        return !(inRoom && isRoutine(entry.act)) && <ActEntry state={state} act={entry.act} />;
      case 'remark': {
        const { remark } = entry;
        return (
          <RemarkEntry state={state} remark={remark} declaration={declarations.get(remark.id)} />
        );
      }
      case 'turn': {
        const { turn } = entry;
        if (turn.role === 'moderator') return pickNote(turn);
        return (
          <TurnEntry
            state={state}
            turn={turn}
            declaration={declarations.get(turn.id)}
            latest={turn === lastAnswer}
          />
        );
      }
    }
  }

  const shown = entries.map((entry) => <Fragment key={entry.key}>{show(entry)}</Fragment>);
  const { context, pause } = state;
  const isInQuestion = pause?.reason === 'context' || pause?.reason === 'many-flags';
  if (!context || (depth === 'result' && !isInQuestion)) return shown;
  return shown.toSpliced(
    entries.filter(({ seq }) => seq <= context.seq).length,
    0,
    <ContextEntry key="context" context={context} open={inRoom && isInQuestion} />,
  );
}

/** The seq at which the round or the stage under way began, or after them the conclusion. */
function startOfPresent(state: SessionState, entries: readonly Entry[]): number {
  if (state.phase !== 'openings' && state.phase !== 'deliberating')
    return chairsTurn(state)?.seq ?? Infinity;
  return entries.findLast(({ kind }) => kind === 'round' || kind === 'stage')?.seq ?? 0;
}

const needsAttention = (state: SessionState, entry: Entry): boolean =>
  entry.kind === 'turn' && (entry.turn.status === 'open' || canRetry(state, entry.turn));

/** Rounds and stages have summaries. What people put in, and the answers that they asked for, have none. */
function isKeptInBrief(entry: Entry): boolean {
  if (entry.kind === 'act') return entry.act.type === 'floor.interjected';
  return entry.kind !== 'turn' || isAside(entry.turn);
}

function Heading({ children }: { children: ReactNode }) {
  return (
    <h2 className="mt-4 mb-1 flex break-after-avoid items-center gap-3 text-xs font-medium text-soft after:flex-1 after:border-t after:border-line first:mt-0">
      {children}
    </h2>
  );
}

function Note({ children }: { children: ReactNode }) {
  return <p className="py-1 pl-5 text-xs text-soft">{children}</p>;
}

function ActEntry({ state, act }: { state: SessionState; act: Act }) {
  if (act.type !== 'floor.interjected') return <Note>{describeAct(state, act)}</Note>;
  const name = personName(state, act.by);
  return (
    <article
      aria-label={`${name}, moderating`}
      className="my-2 flex break-inside-avoid gap-2 rounded-md bg-wash px-3 py-2"
    >
      <IconSpeakerphone aria-hidden className="mt-0.5 text-soft" />
      <div className="min-w-0 flex-1">
        <p className="text-xs text-soft">
          <bdi className="mr-1 text-sm font-semibold text-ink">{name}</bdi> moderating
        </p>
        <Markdown>{act.parts?.speech ?? MISSING}</Markdown>
      </div>
    </article>
  );
}

/** A pick that named a seat is shown on that seat's turn. */
function pickNote(turn: Turn): ReactNode {
  const why = whyUnanswered(turn);
  if (why) return !turn.overruled && <Note>The AI moderator gave no answer: {why}.</Note>;
  return turn.speech && !turn.fields?.seat && <Note>AI moderator: “{turn.speech}”</Note>;
}
