import {
  declarationsOf,
  describeAct,
  isOpening,
  isRoutine,
  MISSING,
  personName,
  roundName,
  timelineOf,
  turnsIn,
  whyUnanswered,
  type Act,
  type Entry,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { IconSpeakerphone } from '@tabler/icons-react';
import { Fragment, type ReactNode } from 'react';
import { Markdown } from '@/ui/markdown';
import { RemarkEntry } from './remark-entry';
import { TurnEntry } from './turn-entry';

interface TranscriptProps {
  state: SessionState;
  /** In the room, AI turns fold and routine acts are left out, so that neither buries what people say. */
  live?: boolean;
  extras?: (turn: Turn) => ReactNode;
}

/** What was said, with what was done to the session in its place among it. */
export function Transcript({ state, live, extras }: TranscriptProps) {
  const declarations = new Map(declarationsOf(state).map((one) => [one.statementId, one]));
  const lastAnswer = state.turns.findLast(
    (turn) => turn.role !== 'moderator' && turn.status === 'answered' && !isOpening(turn),
  );

  function show(entry: Entry): ReactNode {
    switch (entry.kind) {
      case 'round':
        return <Heading>{roundName(state, entry.round)}</Heading>;
      case 'stage':
        return (
          <>
            <Heading>{entry.stage.title}</Heading>
            {turnsIn(state, entry.stage).map((turn) => (
              <Fragment key={turn.id}>{show({ ...entry, kind: 'turn', turn })}</Fragment>
            ))}
          </>
        );
      case 'act':
        return !(live && isRoutine(entry.act)) && <ActEntry state={state} act={entry.act} />;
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
            folding={live}
            latest={turn === lastAnswer}
          >
            {extras?.(turn)}
          </TurnEntry>
        );
      }
    }
  }

  return timelineOf(state).map((entry) => <Fragment key={entry.key}>{show(entry)}</Fragment>);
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
