import { floorTurn, seatName, seatNames, statements, upNext, wordsOf } from '@council/engine/view';
import type { ReactNode } from 'react';
import { TurnTimer } from '@/room/countdown';
import { LiveSpeech } from '@/room/live-speech';
import { useFollow } from '@/room/use-follow';
import { useRoom } from '@/room/use-room';
import { holderNote } from '@/session/holder-note';
import { SeatMark } from '@/session/seat-mark';
import { Markdown, MarkdownRun } from '@/ui/markdown';
import { Scroller } from '@/ui/scroller';
import { Said } from './said';

/** Who has the floor. Unless a model is speaking, the last thing said stays up to be read. */
export function Speaker() {
  const { state } = useRoom();
  const turn = floorTurn(state);
  const last = statements(state).at(-1);
  const next = state.phase === 'deliberating' ? upNext(state) : undefined;
  const streaming = turn?.holder.kind === 'model' && turn.role !== 'moderator' && !turn.held;
  return (
    <>
      {turn && (
        <div className="mb-4 space-y-2">
          <div className="flex flex-wrap items-baseline gap-x-3">
            <h2 className="flex min-w-0 items-center gap-3 text-4xl font-semibold tracking-tight">
              <span className="flex scale-150">
                <SeatMark kind={turn.holder.kind} />
              </span>
              <bdi className="min-w-0">{seatName(state, turn.seatId)}</bdi>
            </h2>
            <p className="flex-1 text-base text-soft">
              {holderNote(state, turn.seatId, turn.holder)}
            </p>
            <TurnTimer turn={turn} className="text-3xl" />
          </div>
          {turn.prompt && (
            <p dir="auto" className="line-clamp-3 text-xl text-soft">
              “<MarkdownRun>{turn.prompt}</MarkdownRun>”
            </p>
          )}
        </div>
      )}
      {streaming ? (
        <Streamed key={turn.id}>
          <LiveSpeech turn={turn} />
        </Streamed>
      ) : (
        <Scroller key={last?.id} label="Last said" className="flex-1">
          {last && (
            <>
              <p aria-hidden className="mb-1.5 font-medium text-soft">
                Last said
              </p>
              <Said statement={last}>
                <Markdown className="text-lg">{wordsOf(last)}</Markdown>
              </Said>
            </>
          )}
        </Scroller>
      )}
      <p className="mt-3 flex flex-wrap gap-x-8 text-lg font-medium empty:hidden">
        {next && (
          <span>
            <span className="text-soft">Next</span> {seatName(state, next)}
          </span>
        )}
        {state.hands.length > 0 && (
          <span>
            <span className="text-soft">Hands up</span> {seatNames(state, state.hands)}
          </span>
        )}
      </p>
    </>
  );
}

function Streamed({ children }: { children: ReactNode }) {
  const { scroller, content } = useFollow();
  return (
    <Scroller ref={scroller} label="Speech" className="flex-1 text-xl">
      <div ref={content}>{children}</div>
    </Scroller>
  );
}
