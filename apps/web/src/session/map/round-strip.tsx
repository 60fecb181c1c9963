import { conclusionTitle, plural, type Round, type SessionState } from '@council/engine/view';
import { clsx } from 'clsx';

export function RoundStrip({ state, rounds }: { state: SessionState; rounds: readonly Round[] }) {
  const steps = [
    ...rounds.map((round) => ({
      title: round.stage.title,
      note: noteOn(round),
      whole: round.answered === round.asked,
    })),
    { title: conclusionTitle(state), note: '', whole: true },
  ];
  return (
    <ol
      aria-label="Rounds"
      className="grid break-inside-avoid grid-cols-3 gap-x-1 gap-y-3 text-xs @xl:auto-cols-fr @xl:grid-flow-col @xl:grid-cols-none"
    >
      {steps.map(({ title, note, whole }, index) => (
        <li
          key={index}
          className={clsx('border-t-2 pe-2 pt-1.5', whole ? 'border-accent' : 'border-warn')}
        >
          <p className="font-medium">{title}</p>
          <p className="text-soft">{note}</p>
        </li>
      ))}
    </ol>
  );
}

function noteOn({ stage, asked, answered, flags }: Round): string {
  if (stage.role === 'seat') return `${answered} of ${asked} answered`;
  if (stage.role !== 'checker') return answered > 0 ? '' : 'no answer';
  if (flags === undefined) return 'not checked';
  return flags > 0 ? plural(flags, 'flag') : 'none flagged';
}
