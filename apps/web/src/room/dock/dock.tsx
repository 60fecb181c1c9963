import { seatHeldBy } from '@council/engine/view';
import { clsx } from 'clsx';
import { ButtonLink } from '@/ui/button';
import { useTitle } from '@/ui/use-title';
import { useRoom } from '../use-room';
import { Composer } from './composer';
import { Identity } from './identity';
import { ModeratorControls } from './moderator-controls';
import { whatNow } from './what-now';

/** The foot of the room, on the same three columns: who I am, what I should do, what I control. */
export function Dock() {
  const { state, person, can, moderating } = useRoom();
  const { headline, hint, mine } = whatNow(state, person.id);
  const seat = can.act ? seatHeldBy(state, person.id) : undefined;
  useTitle(mine ? `${headline} · ${state.question}` : state.question);

  return (
    <footer
      className={clsx(
        'col-span-full grid max-h-[60dvh] grid-cols-subgrid gap-y-2 overflow-y-auto border-t py-3',
        mine ? 'border-accent/50 bg-accent-wash/40' : 'bg-page',
      )}
    >
      <Identity className="self-end px-4 max-lg:hidden" />
      <div className="mx-auto w-full max-w-3xl space-y-1.5 px-4 sm:px-6">
        <output aria-label="What now" className="block lg:py-2">
          <strong className={clsx('mr-1 font-semibold', mine && 'text-accent')}>{headline}</strong>{' '}
          <span className="text-soft">{hint}</span>
        </output>
        {seat && state.phase === 'deliberating' && <Composer seat={seat} />}
      </div>
      <div className="mx-auto w-full max-w-3xl self-end px-4 empty:hidden sm:max-lg:px-6">
        {state.phase === 'ended' ? (
          <ButtonLink tone="primary" className="w-full" href={`/s/${state.id}/record`}>
            Read the record
          </ButtonLink>
        ) : (
          moderating && <ModeratorControls />
        )}
      </div>
    </footer>
  );
}
