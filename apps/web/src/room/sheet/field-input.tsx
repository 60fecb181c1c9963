import { linksCellOf, type Field, type Subject } from '@council/engine/view';
import { IconPlus, IconX } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { SeatLabel } from '@/session/seat-label';
import { Button } from '@/ui/button';
import { useRoom } from '../use-room';
import { CellInput } from './cell-input';
import { focusIn } from './focus';
import { LinksInput } from './links-input';
import { MadePoint } from './reading';
import {
  BLANK_ROW,
  isRequired,
  rowsOf,
  valueOf,
  withoutRow,
  withValue,
  type Row,
  type Rows,
  type Values,
} from './sheet-draft';

interface FieldInputProps {
  field: Field;
  stored: Rows | undefined;
  /** With no rows, the field is folded away again. */
  onChange: (rows: Rows) => void;
}

/** Any field of a sheet: one entry, a list that grows, or an entry under each thing that it is about. */
export function FieldInput({ field, stored, onChange }: FieldInputProps) {
  const { state } = useRoom();
  const group = useRef<HTMLFieldSetElement>(null);
  const { label, hint, shape, cells } = field;
  const rows = rowsOf(state, field, stored);
  const shown = Object.fromEntries(rows.map(({ id, values }) => [id, values]));
  const isCard = shape === 'each' || (cells.length > 1 && cells[0]?.label !== label);
  const isRemovable = shape === 'list' && (rows.length > 1 || !isRequired(field));

  function add() {
    flushSync(() => onChange({ ...shown, [Number(rows.at(-1)?.id) + 1]: BLANK_ROW }));
    focusIn([...(group.current?.querySelectorAll('[data-row]') ?? [])].at(-1));
  }
  function remove({ id }: Row) {
    group.current?.closest('form')?.focus({ preventScroll: true });
    onChange(withoutRow(field, shown, id));
  }

  return (
    <fieldset ref={group} name={field.name} className="min-w-0 space-y-2">
      <legend className="mb-1.5">
        <span className="mr-0.5 font-medium">{label}</span>{' '}
        {!isRequired(field) && <span className="text-soft">optional</span>}
        {hint && <span className="mt-0.5 block text-xs text-soft">{hint}</span>}
      </legend>
      {rows.map((row, index) => {
        const name = shape === 'one' ? label : `${label} ${index + 1}`;
        return (
          <fieldset
            key={row.id}
            data-row
            aria-label={isCard && shape !== 'one' ? name : undefined}
            className={clsx('relative flex min-w-0 gap-1', isCard && 'rounded-lg border p-3')}
          >
            <div className="min-w-0 flex-1 space-y-2.5">
              {row.subject && <About subject={row.subject} />}
              {linksCellOf(field) && (
                <p className="text-xs font-semibold text-soft tabular-nums">
                  {index + 1} of {rows.length}
                </p>
              )}
              <Cells
                field={field}
                row={row}
                rows={rows}
                name={name}
                onChange={(values) => onChange({ ...shown, [row.id]: values })}
              />
            </div>
            {isRemovable && (
              <Button
                tone="quiet"
                small={isCard}
                aria-label={`Remove ${name}`}
                className={isCard ? 'absolute top-1.5 right-1.5' : 'px-2!'}
                onClick={() => remove(row)}
              >
                <IconX />
              </Button>
            )}
          </fieldset>
        );
      })}
      {shape === 'list' && rows.length < field.max && (
        <Button small tone="quiet" className="-ml-2" onClick={add}>
          <IconPlus /> Add another <span className="sr-only">to {label}</span>
        </Button>
      )}
    </fieldset>
  );
}

interface CellsProps {
  field: Field;
  row: Row;
  rows: readonly Row[];
  /** What a row goes by when its one cell has no label of its own. */
  name: string;
  onChange: (values: Values) => void;
}

function Cells({ field: { cells, label }, row, rows, name, onChange }: CellsProps) {
  const { values, path } = row;
  return cells.map((cell) =>
    cell.kind === 'links' ? (
      <LinksInput
        key={cell.name}
        cell={cell}
        row={row}
        rows={rows}
        onChange={(value) => onChange(withValue(values, cell, value))}
      />
    ) : (
      <CellInput
        key={cell.name}
        cell={cell}
        label={cell.label === label ? name : cell.label}
        hideLabel={cell.label === label || cells.length === 1}
        field={path && `${path}.${cell.name}`}
        value={valueOf(values, cell)}
        onChange={(value) => onChange(withValue(values, cell, value))}
      />
    ),
  );
}

function About({ subject }: { subject: Subject }) {
  const { state } = useRoom();
  if ('point' in subject) return <MadePoint made={subject} />;
  return <SeatLabel state={state} seatId={subject.seatId} />;
}
