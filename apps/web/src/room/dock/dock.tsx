import { seatHeldBy } from '@council/engine/view';
import { clsx } from 'clsx';
import { ButtonLink } from '@/ui/button';
import { useRoom } from '../use-room';
import { Composer } from './composer';
import { ModeratorControls } from './moderator-controls';
import { whatNow } from './what-now';

export function Dock() {
  const { state, person, can, moderating } = useRoom();
  const { headline, hint, mine } = whatNow(state, person.id);
  const seat = can.act ? seatHeldBy(state, person.id) : undefined;

  return (
    <footer
      className={clsx(
        'max-h-[60dvh] shrink-0 overflow-y-auto border-t px-4 py-3',
        mine ? 'border-accent/50 bg-accent-wash/40' : 'bg-page',
      )}
    >
      <div className="mx-auto max-w-5xl space-y-2.5">
        <div className="flex min-h-9 flex-wrap items-center justify-between gap-x-4 gap-y-2">
          <output aria-label="What now" className="min-w-0 flex-1 basis-56">
            <strong className={clsx('font-semibold', mine && 'text-accent')}>{headline}</strong>{' '}
            <span className="ml-1 text-soft">{hint}</span>
          </output>
          {state.stage === 'ended' ? (
            <ButtonLink tone="primary" href={`/s/${state.id}/record`}>
              Read the record
            </ButtonLink>
          ) : (
            moderating && <ModeratorControls />
          )}
        </div>
        {seat && state.stage === 'deliberating' && <Composer seat={seat} />}
      </div>
    </footer>
  );
}
