import { describeRound, PHASE_NAMES, PHASES } from '@council/engine/view';
import { IconCheck, IconMinus, IconPoint, IconPointFilled } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { Pane } from '@/ui/section';
import { useRoom } from '../use-room';

export function Phases() {
  const { state } = useRoom();
  const { ending } = state;
  const listed = PHASES.filter(
    (phase) => phase !== 'ended' && (phase !== 'openings' || state.meeting.openings),
  );
  const reached = PHASES.indexOf(ending?.during ?? state.phase);
  const finished = ending?.kind === 'signed' || ending?.kind === 'no-decision';

  return (
    <Pane title="Phases">
      <ol className="space-y-1.5">
        {listed.map((phase) => {
          const current = phase === state.phase;
          const done = PHASES.indexOf(phase) < reached || finished;
          const Icon = done
            ? IconCheck
            : current
              ? IconPointFilled
              : ending
                ? IconMinus
                : IconPoint;
          return (
            <li
              key={phase}
              aria-current={current ? 'step' : undefined}
              className={clsx(
                'flex items-center gap-2',
                current ? 'font-medium text-accent' : !done && 'text-soft',
              )}
            >
              <Icon aria-hidden className={clsx(done && 'text-soft')} />
              {PHASE_NAMES[phase]}
              {done && <span className="sr-only">(done)</span>}
              {current && phase === 'deliberating' && (
                <span className="ml-auto text-xs font-normal text-soft">
                  {describeRound(state)}
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </Pane>
  );
}
