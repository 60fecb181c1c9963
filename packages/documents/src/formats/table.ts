/** A Markdown table with its first row as the header. Unpadded, since every space is paid for. */
export function markdownTable(rows: readonly (readonly string[])[]): string {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const line = (cell: (column: number) => string) =>
    `| ${Array.from({ length: width }, (_, column) => cell(column)).join(' | ')} |`;
  const lines = rows.map((row) => line((column) => onOneLine(row[column] ?? '')));
  return lines
    .toSpliced(
      1,
      0,
      line(() => '---'),
    )
    .join('\n');
}

function onOneLine(cell: string): string {
  const lines = cell.split('\n').map((line) => line.trim());
  return lines.filter(Boolean).join('<br>').replaceAll('|', '\\|');
}
