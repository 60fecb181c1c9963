import type { ExportFormat } from '@council/engine/view';
import {
  IconBraces,
  IconCalendar,
  IconFileText,
  IconMarkdown,
  IconShieldCheck,
  IconTable,
  type Icon,
} from '@tabler/icons-react';
import { download, fileName } from '@/ui/download';
import { MenuItem } from '@/ui/menu';

const TYPES = {
  md: 'text/markdown',
  json: 'application/json',
  csv: 'text/csv',
  ics: 'text/calendar',
};

interface Format {
  name: string;
  icon: Icon;
  /** Of the file's name, to tell it from the others of its session. */
  suffix: string;
  extension: keyof typeof TYPES;
}

const FORMATS: Record<ExportFormat, Format> = {
  markdown: { name: 'Markdown', icon: IconMarkdown, suffix: '', extension: 'md' },
  adr: {
    name: 'Architecture decision record',
    icon: IconFileText,
    suffix: '-adr',
    extension: 'md',
  },
  transcript: {
    name: 'Plain transcript',
    icon: IconBraces,
    suffix: '-transcript',
    extension: 'json',
  },
  log: { name: 'Signed log', icon: IconShieldCheck, suffix: '', extension: 'json' },
  decisions: { name: 'Decisions', icon: IconTable, suffix: '-decisions', extension: 'csv' },
  ballots: { name: 'Ballots', icon: IconTable, suffix: '-ballots', extension: 'csv' },
  actions: { name: 'Actions', icon: IconTable, suffix: '-actions', extension: 'csv' },
  calendar: { name: 'Review and due dates', icon: IconCalendar, suffix: '', extension: 'ics' },
};

export function saveAs(format: ExportFormat, title: string, text: string): void {
  const { suffix, extension } = FORMATS[format];
  download(`${fileName(title)}${suffix}.${extension}`, TYPES[extension], text);
}

export function FormatItem({ format, onSelect }: { format: ExportFormat; onSelect: () => void }) {
  const { name, icon: FormatIcon, extension } = FORMATS[format];
  return (
    <MenuItem onSelect={onSelect}>
      <FormatIcon /> {name} <span className="ml-auto pl-4 text-xs text-soft">.{extension}</span>
    </MenuItem>
  );
}
