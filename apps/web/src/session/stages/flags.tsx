import {
  describeGrounding,
  flagsOn,
  type Grounding,
  type SessionState,
} from '@council/engine/view';
import { IconFlag } from '@tabler/icons-react';
import { MarkdownRun } from '@/ui/markdown';
import { SeatLabel } from '../seat-label';

/** The words of a turn that were flagged, if any were. */
export function marksOn(state: SessionState, turnId: string): string[] | undefined {
  const marks = flagsOn(state, turnId).flatMap(({ text }) => text ?? []);
  return marks.length > 0 ? marks : undefined;
}

/** Says what the marks in a turn mean, and shows them while it is folded. */
export function FlagsNote({ marks }: { marks?: readonly string[] }) {
  if (!marks) return null;
  return (
    <p className="flex gap-1 text-xs text-warn">
      <IconFlag aria-hidden className="size-3.5! translate-y-px" />
      <span className="min-w-0">
        Not in the context: <MarkdownRun>{marks.map((mark) => `“${mark}”`).join(', ')}</MarkdownRun>
      </span>
    </p>
  );
}

/** What a grounding check found. It is there when nothing was, so that silence is no clean bill. */
export function UnsupportedClaims({
  state,
  grounding: { checked, flags },
}: {
  state: SessionState;
  grounding: Grounding;
}) {
  const finding = describeGrounding({ checked, flags: [] }, String);
  return (
    <div className="break-inside-avoid space-y-1">
      <p className="flex items-center gap-1.5">
        <IconFlag
          aria-hidden
          className={checked && flags.length === 0 ? 'text-soft' : 'text-warn'}
        />
        <span>
          <span className="font-medium">Unsupported claims:</span>{' '}
          {flags.length === 0
            ? finding
            : `${checked ? '' : `${finding}; earlier, `}${flags.length} flagged as not in the context`}
        </span>
      </p>
      <ul className="space-y-1 ps-5.5 empty:hidden">
        {flags.map(({ id, seatId, text = '' }) => (
          <li key={id} className="leading-relaxed">
            {seatId && <SeatLabel state={state} seatId={seatId} />}{' '}
            <mark dir="auto">
              <MarkdownRun>{text}</MarkdownRun>
            </mark>
          </li>
        ))}
      </ul>
    </div>
  );
}
