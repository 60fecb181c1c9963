import { timeLeft, type Turn } from '@council/engine/view';
import { clsx } from 'clsx';
import { useNow } from './use-now';
import { useRoom } from './use-room';

function formatSeconds(total: number): string {
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const pad = (figure: number) => String(figure).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(total % 60)}`;
}

interface CountdownProps {
  label: string;
  milliseconds: number;
  warnAtSeconds: number;
  className?: string;
}

/** "1:30 left", and past the end "0:12 over". As a timer, it is not read out as it ticks. */
function Countdown({ label, milliseconds, warnAtSeconds, className }: CountdownProps) {
  const seconds = Math.floor(milliseconds / 1000);
  const tone = seconds < 0 ? 'text-bad' : seconds <= warnAtSeconds && 'text-warn';
  return (
    <span
      role="timer"
      aria-label={label}
      className={clsx('font-medium whitespace-nowrap tabular-nums', tone, className)}
    >
      {formatSeconds(Math.abs(seconds))} {seconds < 0 ? 'over' : 'left'}
    </span>
  );
}

/** Nothing, for a meeting that has no clock or is over. */
export function MeetingClock({ className }: { className?: string }) {
  const { endsAt, ending } = useRoom().state;
  const now = useNow();
  if (endsAt === undefined || ending) return null;
  return (
    <Countdown
      label="Time for the meeting"
      milliseconds={endsAt - now}
      warnAtSeconds={120}
      className={className}
    />
  );
}

/** Nothing, for a turn that has no timer. */
export function TurnTimer({ turn, className }: { turn: Turn; className?: string }) {
  const left = timeLeft(useRoom().state, turn, useNow());
  if (left === undefined) return null;
  return (
    <Countdown
      label="Time for this turn"
      milliseconds={left}
      warnAtSeconds={15}
      className={className}
    />
  );
}
