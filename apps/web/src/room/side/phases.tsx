import { IconCheck, IconMinus, IconPoint, IconPointFilled } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { Pane } from '@/ui/section';
import { useRoom } from '../use-room';
import { itineraryOf } from './itinerary';

const LOOKS = {
  done: { Icon: IconCheck, className: '*:[svg]:text-soft', spoken: '(done)' },
  now: { Icon: IconPointFilled, className: 'font-medium text-accent', spoken: '' },
  'to-come': { Icon: IconPoint, className: 'text-soft', spoken: '' },
  'not-held': { Icon: IconMinus, className: 'text-soft', spoken: '(not held)' },
};

export function Phases() {
  const { state } = useRoom();
  return (
    <Pane title="Phases">
      <ol className="space-y-1.5">
        {itineraryOf(state).map(({ title, status, note }, place) => {
          const { Icon, className, spoken } = LOOKS[status];
          return (
            <li
              key={place}
              aria-current={status === 'now' ? 'step' : undefined}
              className={clsx('flex items-center gap-2', className)}
            >
              <Icon aria-hidden />
              {title}
              {spoken && <span className="sr-only">{spoken}</span>}
              {note && <span className="ml-auto text-xs font-normal text-soft">{note}</span>}
            </li>
          );
        })}
      </ol>
    </Pane>
  );
}
