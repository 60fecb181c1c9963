import type { Holder } from '@council/engine/view';

const SHAPES: Record<Holder['kind'], string> = {
  person: 'size-2.5 rounded-full bg-ink',
  vacant: 'size-2.5 rounded-full border border-soft',
  model: 'size-2 rotate-45 bg-accent',
  offline: 'size-2 rotate-45 border border-soft',
};

/** People are circles and AI seats diamonds, everywhere. An outline has nobody, or no model, in it. */
export function SeatMark({ kind }: { kind: Holder['kind'] }) {
  return (
    <span
      aria-hidden
      className="inline-grid size-3 shrink-0 place-items-center [print-color-adjust:exact]"
    >
      <span className={SHAPES[kind]} />
    </span>
  );
}
