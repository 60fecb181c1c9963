import {
  CONCLUSION_SOURCES,
  describeVerdict,
  floorTurn,
  leadingTurnsIn,
  NO_ADVICE,
  openStage,
  statusOf,
  roster,
  seatOf,
  seatsIn,
  seatWithRole,
  stageOf,
  statements,
  wordsOf,
  type Conclusion,
  type Stage,
  type Statement,
  type Turn,
  type Vote,
} from '@council/engine/view';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { TurnTimer } from '@/room/countdown';
import { ballotProgress, openingProgress, stageProgress } from '@/room/progress';
import { answersInHand } from '@/room/sheet/reading';
import { useRoom } from '@/room/use-room';
import { peopleFirst } from '@/session/stages/answers';
import { Tallies } from '@/session/tallies';
import { MarkdownRun } from '@/ui/markdown';
import { Scroller } from '@/ui/scroller';
import { Checks, showsChecks } from './checks';
import { Roll } from './roll';
import { Said } from './said';
import { Speaker } from './speaker';

const PREVIEW_CHARACTERS = 400;

/** The one thing that the room is attending to. */
export function Spotlight() {
  const { state } = useRoom();
  const { phase, vote, conclusion, ending, meeting } = state;
  if (showsChecks(state)) return <Checks />;
  if (phase === 'lobby') {
    return (
      <Scene title={meeting.openings ? 'Openings are sealed until the start' : 'Seats'}>
        <Roll seats={roster(state)} progressOf={(seat) => openingProgress(state, seat)} />
      </Scene>
    );
  }
  if (phase === 'openings') return <Openings />;
  if (vote && (vote.result || !ending)) return <Motion vote={vote} />;
  const stage = openStage(state);
  if (stage && !floorTurn(state)) return <InStage stage={stage} />;
  if (floorTurn(state) || !(conclusion ?? ending)) return <Speaker />;
  return (
    <Scene title={ending ? statusOf(state).statement : 'The conclusion'}>
      {conclusion && <Concluded conclusion={conclusion} />}
    </Scene>
  );
}

function Scene({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Scroller label={title} className="space-y-4">
      <h2 className="text-xl font-semibold text-accent">{title}</h2>
      {children}
    </Scroller>
  );
}

function Wording({ children }: { children: string }) {
  return (
    <p dir="auto" className="text-2xl leading-snug font-medium whitespace-pre-line">
      {children}
    </p>
  );
}

function Concluded({
  conclusion: { source, recommendation, reasoning },
}: {
  conclusion: Conclusion;
}) {
  const chair = seatWithRole(useRoom().state, 'chair');
  const byAModel = source === 'chair' && chair?.holder.kind === 'model';
  return (
    <>
      <Wording>{recommendation}</Wording>
      <p dir="auto" className="line-clamp-4 text-lg">
        <MarkdownRun>{reasoning.slice(0, PREVIEW_CHARACTERS * 2)}</MarkdownRun>
      </p>
      <p className="text-soft">
        {CONCLUSION_SOURCES[source]}. {byAModel && NO_ADVICE}
      </p>
    </>
  );
}

function Openings() {
  const { state } = useRoom();
  // AI seats' are revealed second, and would otherwise land below the edge of the screen.
  const said = statements(state).toSorted((a, b) => (b.heardAt ?? 0) - (a.heardAt ?? 0));
  return (
    <Scroller label="Openings">
      <Previews said={said} />
    </Scroller>
  );
}

/** How far each seat has got, above the answers that they are going on from. */
function InStage({ stage }: { stage: Stage }) {
  const { state } = useRoom();
  const turns = leadingTurnsIn(state, stage);
  const timed = [...turns.values()].find(({ status, dueAt }) => status === 'open' && dueAt);
  return (
    <Scene title={stage.sealed ? `${stage.title}, sealed until all are in` : stage.title}>
      {timed && <TurnTimer turn={timed} className="absolute top-0 right-0 text-2xl" />}
      <Roll
        seats={seatsIn(state, stage).filter(({ muted }) => !muted)}
        progressOf={({ id }) => stageProgress(turns.get(id))}
      />
      {!stage.sealed && <EarlierAnswers />}
    </Scene>
  );
}

function EarlierAnswers() {
  const { state } = useRoom();
  const answers = peopleFirst(answersInHand(state));
  const earlier = answers[0] && stageOf(state, answers[0]);
  if (!earlier) return null;
  const title = `Written earlier, in ${earlier.title}`;
  return (
    <section aria-label={title} className="pt-2">
      <h3 className="mb-1.5 font-medium text-soft">{title}</h3>
      <Previews said={answers.map(withWords)} />
    </section>
  );
}

/** A person's attack or challenge can be all points, with no speech. */
function withWords(turn: Turn): Turn {
  const points = turn.sections?.flatMap((section) => section.points);
  return { ...turn, speech: turn.speech || points?.find(({ text }) => text)?.text || '' };
}

function Previews({ said }: { said: readonly Statement[] }) {
  return (
    <div className={clsx('grid gap-3 sm:grid-cols-2', said.length > 2 && 'lg:grid-cols-3')}>
      {said.map((statement) => (
        <Said key={statement.id} statement={statement}>
          <p dir="auto" className="line-clamp-3 text-base leading-snug">
            <MarkdownRun>{wordsOf(statement).slice(0, PREVIEW_CHARACTERS)}</MarkdownRun>
          </p>
        </Said>
      ))}
    </div>
  );
}

function Motion({ vote }: { vote: Vote }) {
  const { state } = useRoom();
  const { motion, result, electorate, advisers } = vote;
  const verdict = result ? describeVerdict(vote, result) : 'The motion';
  return (
    <Scene title={state.ending ? statusOf(state).statement : verdict}>
      <Wording>{motion}</Wording>
      {state.ending && !state.decision?.override && (
        <p className="text-lg text-soft">The vote: {verdict.toLowerCase()}.</p>
      )}
      {result ? (
        <div className="[zoom:1.15]">
          <Tallies state={state} vote={vote} result={result} />
        </div>
      ) : (
        <Roll
          seats={[...electorate, ...advisers].map((seatId) => seatOf(state, seatId))}
          progressOf={({ id }) => ballotProgress(state, vote, id)}
        />
      )}
    </Scene>
  );
}
