'use client';

import {
  replayOf,
  ruleSeats,
  type ReplayStep,
  type SessionState,
  type SignedLog,
} from '@council/engine/view';
import { IconArrowLeft } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'next/navigation';
import { useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import { useTRPC } from '@/api/trpc';
import { Anchors, saidAnchor } from '@/session/anchors';
import { Board } from '@/session/board';
import { ButtonLink } from '@/ui/button';
import { DeadEnd, LoadedPage } from '@/ui/query-states';
import { useTitle } from '@/ui/use-title';
import { Controls } from './controls';
import { Scene } from './scene';

export function ReplayPage() {
  const { sessionId } = useParams<{ sessionId: string }>();
  const record = useQuery(useTRPC().sessions.record.queryOptions({ sessionId }, { gcTime: 0 }));
  return <LoadedPage query={record}>{({ log }) => <Replay log={log} />}</LoadedPage>;
}

function Replay({ log }: { log: SignedLog }) {
  const { steps, stateAt } = useMemo(() => replayOf(log.head.stream, log.events), [log]);
  const [place, setPlace] = useState(0);
  const step = steps[place];
  // So that the slider keeps up with the hand, however long the transcript takes to draw.
  const drawn = useDeferredValue(step);
  const moment = useMemo(
    () => drawn && <Moment step={drawn} state={stateAt(drawn)} />,
    [drawn, stateAt],
  );
  if (!step)
    return <DeadEnd message="This session has not started, so there is nothing to replay." />;
  return (
    <div className="flex min-h-dvh flex-col bg-surface">
      {moment}
      <footer className="sticky bottom-0 z-10 border-t bg-page">
        <Controls step={step} place={place} steps={steps.length} onChange={setPlace} />
      </footer>
    </div>
  );
}

function Moment({ step, state }: { step: ReplayStep; state: SessionState }) {
  const record = `/s/${state.id}/record`;
  const target = step.statementId && saidAnchor(step.statementId);
  useTitle(state.question);

  const scene = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A turn brings itself into view.
    if (scene.current?.querySelector('[data-target]')) return;
    const part = step.checkerId || step.type === 'floor.interjected' ? 'article' : 'h2';
    // The rule seats' cards come first, in their order. Anything else that is new comes last.
    const place = step.checkerId
      ? ruleSeats(state).findIndex(({ id }) => id === step.checkerId)
      : -1;
    [...(scene.current?.querySelectorAll(part) ?? [])].at(place)?.scrollIntoView();
  }, [step, state]);

  return (
    <>
      <header className="sticky top-0 z-10 border-b bg-surface">
        <div className="mx-auto flex max-w-5xl items-center gap-3 py-2 ps-1 pe-4">
          <ButtonLink tone="quiet" href={record}>
            <IconArrowLeft /> Record
          </ButtonLink>
          <h1 className="truncate font-semibold">
            <span className="font-normal text-soft">Replay:</span> <bdi>{state.question}</bdi>
          </h1>
        </div>
      </header>
      <main className="mx-auto grid w-full max-w-5xl flex-1 content-start items-start gap-8 px-4 py-6 lg:grid-cols-[minmax(0,1fr)_16rem]">
        <div ref={scene} className="min-w-0 **:scroll-mt-24">
          <Anchors value={{ target, record }}>
            <Scene state={state} />
          </Anchors>
          {step.type === 'session.started' && !state.rules && (
            <p className="mt-3 rounded-lg border border-dashed px-4 py-8 text-center text-soft">
              Step through the session as the room saw it. What was sealed appears when it was
              revealed.
            </p>
          )}
        </div>
        <div className="min-w-0 lg:sticky lg:top-20">
          <Board state={state} />
        </div>
      </main>
    </>
  );
}
