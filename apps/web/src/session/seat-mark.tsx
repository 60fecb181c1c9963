import { seatOf, type Holder, type SessionState } from '@council/engine/view';

type Kind = Holder['kind'] | 'rules';

const SHAPES: Record<Kind, string> = {
  person: 'size-2.5 rounded-full bg-ink',
  vacant: 'size-2.5 rounded-full border border-soft',
  model: 'size-2 rotate-45 bg-accent',
  offline: 'size-2 rotate-45 border border-soft',
  rules: 'size-2.5 rounded-xs bg-soft',
};

const SIDE_MARKS: Record<string, Kind> = { people: 'person', ai: 'model', rules: 'rules' };

export const markOf = (state: SessionState, seatId: string, holder?: Holder): Kind => {
  const seat = seatOf(state, seatId);
  return seat.role === 'rules' ? 'rules' : (holder ?? seat.holder).kind;
};

/** People are circles, AI seats diamonds and rule seats squares, everywhere. An outline has nobody, or no model, in it. */
export function SeatMark({ kind }: { kind: Kind }) {
  return (
    <span
      aria-hidden
      className="inline-grid size-3 shrink-0 place-items-center [print-color-adjust:exact]"
    >
      <span className={SHAPES[kind]} />
    </span>
  );
}

export const SideMark = ({ side }: { side: string }) => (
  <SeatMark kind={SIDE_MARKS[side] ?? 'person'} />
);
