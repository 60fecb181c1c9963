import {
  firstLine,
  optionLabel,
  seatName,
  type Cell,
  type SessionState,
} from '@council/engine/view';
import { Input, Select, Textarea } from '@/ui/fields';
import { MarkdownRun } from '@/ui/markdown';
import { useRoom } from '../use-room';
import { answersInHand } from './reading';
import { asChoices, Segments } from './segments';
import { isRequired } from './sheet-draft';

interface CellInputProps {
  cell: Exclude<Cell, { kind: 'links' }>;
  label: string;
  hideLabel: boolean;
  /** Its name on the server. */
  field?: string;
  value: string;
  onChange: (value: string) => void;
}

export function CellInput({ cell, value, onChange, ...labelled }: CellInputProps) {
  const { state } = useRoom();
  const common = { ...labelled, value, optional: !isRequired(cell), hint: cell.hint };
  const onInput = ({ target }: { target: { value: string } }) => onChange(target.value);

  switch (cell.kind) {
    case 'text':
      return cell.line ? (
        <Input {...common} hint={undefined} placeholder={cell.hint} onChange={onInput} />
      ) : (
        <Textarea
          {...common}
          rows={1}
          hint={undefined}
          placeholder={cell.hint}
          onChange={onInput}
        />
      );
    case 'choice':
      return <Segments {...common} choices={asChoices(cell.choices)} onChange={onChange} />;
    case 'seat':
      return (
        <Segments
          {...common}
          choices={inSeatOrder(state, cell.seatIds).map((id) => ({
            value: id,
            label: seatName(state, id),
          }))}
          hint={value ? <Gist seatId={value} /> : cell.hint}
          onChange={onChange}
        />
      );
    case 'point': {
      const chosen = cell.points.find(({ id }) => id === value)?.point;
      const sureness = chosen?.rating && `Held with ${chosen.rating} confidence: `;
      // A select cuts a long point short.
      const whole = chosen?.text && (
        <>
          {sureness}
          <MarkdownRun>{chosen.text}</MarkdownRun>
        </>
      );
      return (
        <Select {...common} hint={whole} onChange={onInput}>
          <option value="">None in particular</option>
          {cell.points.map(({ id, point: { rating, text } }) => (
            <option key={id} value={id}>
              {rating ? `(${rating}) ${text}` : text}
            </option>
          ))}
        </Select>
      );
    }
  }
}

/** A sheet lists seats in the shuffled order that models get them in. */
function inSeatOrder({ seats, formerSeats }: SessionState, seatIds: readonly string[]): string[] {
  return [...seats, ...formerSeats].map(({ id }) => id).filter((id) => seatIds.includes(id));
}

/** What the chosen seat holds, in a line. */
function Gist({ seatId }: { seatId: string }) {
  const { state } = useRoom();
  const { position, speech = '' } = answersInHand(state).find((one) => one.seatId === seatId) ?? {};
  return (
    <p dir="auto" className="line-clamp-3 leading-relaxed">
      {position && (
        <span className="font-medium text-ink">
          Backs {optionLabel(state, position.optionId)}.{' '}
        </span>
      )}
      <MarkdownRun>{firstLine(speech)}</MarkdownRun>
    </p>
  );
}
