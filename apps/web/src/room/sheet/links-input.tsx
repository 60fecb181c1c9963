import type { Cell } from '@council/engine/view';
import { clsx } from 'clsx';
import { useId } from 'react';
import { useProblem } from '@/ui/form';
import { linkedIn, type Row } from './sheet-draft';

interface LinksInputProps {
  cell: Cell;
  row: Row;
  /** The whole list, this row included. */
  rows: readonly Row[];
  onChange: (value: string) => void;
}

/** Ticks the other entries of a list on which one depends. */
export function LinksInput({ cell, row, rows, onChange }: LinksInputProps) {
  const id = useId();
  const { problem, onEdit } = useProblem(row.path && `${row.path}.${cell.name}`);
  const linked = linkedIn(row.values, cell);
  if (rows.length < 2) return null;

  function toggle(rowId: string) {
    const others = linked.filter((one) => one !== rowId);
    onEdit();
    onChange((linked.includes(rowId) ? others : [...others, rowId]).join(' '));
  }

  return (
    <fieldset aria-describedby={problem ? id : undefined} className="min-w-0">
      <legend className="mb-1.5 font-medium">{cell.label}</legend>
      <div className="flex flex-wrap gap-1">
        {rows.map(
          (other, index) =>
            other.id !== row.id && (
              <label
                key={other.id}
                className={clsx(
                  'relative flex max-w-full gap-1.5 rounded-md border bg-surface px-2 py-1 text-xs font-medium outline-offset-1 outline-accent hover:bg-wash has-checked:bg-accent-wash has-checked:text-accent has-focus-visible:outline-2',
                  problem ? 'border-bad' : 'border-edge has-checked:border-accent',
                )}
              >
                <input
                  type="checkbox"
                  aria-invalid={problem ? true : undefined}
                  className="absolute inset-0 size-full cursor-pointer opacity-0"
                  checked={linked.includes(other.id)}
                  onChange={() => toggle(other.id)}
                />
                <span className="tabular-nums">{index + 1}</span>{' '}
                <span dir="auto" className="max-w-40 truncate">
                  {other.values.typed.text || 'Untitled'}
                </span>
              </label>
            ),
        )}
      </div>
      {problem && (
        <p id={id} role="alert" className="mt-1.5 text-xs text-bad">
          This {problem}
        </p>
      )}
    </fieldset>
  );
}
