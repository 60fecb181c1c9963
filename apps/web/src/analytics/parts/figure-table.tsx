import { ToSessions } from './to-sessions';

export interface Cell {
  text: string;
  href?: string;
}

interface FigureTableProps {
  caption: string;
  columns: readonly string[];
  rows: readonly { name: string; cells: readonly Cell[] }[];
}

export function FigureTable({ caption, columns, rows }: FigureTableProps) {
  return (
    <table className="w-full text-right text-[13px] tabular-nums">
      <caption className="sr-only">{caption}</caption>
      <thead>
        <tr className="text-xs text-soft">
          {columns.map((column) => (
            <th
              key={column}
              scope="col"
              className="px-1.5 pb-1.5 font-normal first:pl-0 first:text-left"
            >
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, cells }) => (
          <tr key={name} className="border-t">
            <th scope="row" className="text-left font-normal">
              {name}
            </th>
            {cells.map(({ text, href }, at) => (
              <td key={columns[at + 1]} className="py-0.5">
                <ToSessions href={href} className="block px-1.5 py-1">
                  {text}
                </ToSessions>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
