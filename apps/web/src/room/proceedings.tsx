import { timelineOf, type Turn } from '@council/engine/view';
import { IconArrowDown } from '@tabler/icons-react';
import { useState } from 'react';
import { Lineage } from '@/follow-up/lineage';
import { InRoom } from '@/session/in-room';
import { Transcript } from '@/session/transcript';
import { Button } from '@/ui/button';
import { Scroller } from '@/ui/scroller';
import { DepthBar, useDepth } from './depth';
import { LiveSpeech } from './live-speech';
import { RetryControls } from './console/retry-controls';
import { BallotCard } from './phases/ballot-card';
import { ConclusionCard } from './phases/conclusion-card';
import { EndingCard } from './phases/ending-card';
import { LateOpening, Lobby } from './lobby';
import { MotionCard } from './phases/motion-card';
import { ResultCard } from './phases/result-card';
import { SigningForm } from './phases/signing-form';
import { RuleChecks } from './rules/rule-checks';
import { UnsentDrafts } from './unsent-drafts';
import { useFollow } from './use-follow';
import { useRoom } from './use-room';

const PAGE = 'mx-auto max-w-3xl px-4 py-4 sm:px-6';

const extras = (turn: Turn) =>
  turn.status === 'open' ? <LiveSpeech turn={turn} /> : <RetryControls turn={turn} />;

/** The middle of the room: the lobby, then the transcript with the present phase at its end. */
export function Proceedings() {
  const { state, person } = useRoom();
  if (state.phase !== 'lobby') {
    return (
      <InRoom value={{ personId: person.id, extras }}>
        <Followed />
      </InRoom>
    );
  }
  return (
    <Scroller label="Lobby" className="scroll-pb-16">
      <div className={PAGE}>
        <EarlierDecision />
        <Lobby />
      </div>
    </Scroller>
  );
}

/** Later sessions are left to the record, which is read afresh and so knows their names. */
function EarlierDecision() {
  const { state, workspaceId } = useRoom();
  return (
    <div className="my-2 empty:hidden">
      <Lineage state={{ ...state, successors: [] }} workspaceId={workspaceId} />
    </div>
  );
}

/** Follows new turns, but only for a reader who is already at the end. */
function Followed() {
  const { state } = useRoom();
  const { vote, phase } = state;
  const reader = useDepth();
  // Openings are revealed all at once, and are read from the first.
  const { scroller, content, following, goToEnd } = useFollow(phase !== 'openings');
  const [reading, setReading] = useState(phase === 'openings');
  if (reading && phase !== 'openings') {
    setReading(false);
    goToEnd();
  }
  // The cards would push the openings out of sight. The keys keep an open form when they change places.
  const checks = <RuleChecks key="checks" depth={reader.depth} />;
  const transcript = <Transcript key="transcript" state={state} depth={reader.depth} />;

  return (
    <div className="relative min-h-0 flex-1">
      <Scroller ref={scroller} label="Transcript" className="h-full lg:scroll-pt-12">
        <div ref={content} className={PAGE}>
          <DepthBar {...reader} />
          <EarlierDecision />
          {timelineOf(state).length === 0 && state.termination !== 'OneCall' && !state.rules && (
            <p className="py-10 text-center text-soft">Nobody has spoken.</p>
          )}
          {reading ? [transcript, checks] : [checks, transcript]}
          <div className="mt-3 space-y-4 empty:hidden">
            <ConclusionCard />
            {phase === 'motion' && <MotionCard />}
            {phase === 'voting' && vote && <BallotCard vote={vote} />}
            {vote?.result && <ResultCard vote={vote} result={vote.result} />}
            {phase === 'signing' && <SigningForm />}
            {state.ending?.during === 'signing' && <EndingCard />}
            <LateOpening />
            <UnsentDrafts />
          </div>
        </div>
      </Scroller>
      {!following && (
        <Button
          small
          className="absolute bottom-3 left-1/2 -translate-x-1/2 shadow-md"
          onClick={goToEnd}
        >
          <IconArrowDown /> Latest
        </Button>
      )}
    </div>
  );
}
