import { formatCount, plural, type ListFormat } from '@council/engine/view';
import { faultOf } from '@/api/faults';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { MenuNote } from '@/ui/menu';
import { ExportDropdown } from './export-dropdown';
import { FormatItem } from './formats';
import { useLibraryFile } from './use-library-file';

const FORMATS = ['decisions', 'ballots', 'actions', 'calendar'] as const;

const WHY_EMPTY: Record<ListFormat, string> = {
  decisions: 'No session could be listed.',
  ballots: 'None of these sessions has a vote that has closed.',
  actions: 'None of these sessions has an action.',
  calendar: 'None of these sessions has a review to come or an open action.',
};

/** For all the sessions that pass the library's filter, of which there are `total`. */
export function LibraryExport({ total = 0 }: { total?: number }) {
  const { file, read, stop } = useLibraryFile();

  return (
    <>
      <ExportDropdown disabled={total === 0}>
        <MenuNote>
          {total === 1 ? 'The session listed' : `All ${formatCount(total)} sessions listed`}
        </MenuNote>
        {FORMATS.map((format) => (
          <FormatItem
            key={format}
            format={format}
            onSelect={() => {
              stop();
              file.mutate(format);
            }}
          />
        ))}
      </ExportDropdown>
      {file.isPending && read > 0 && (
        <Dialog
          title="Exporting"
          description="Each session’s log is verified as it is read."
          onClose={stop}
        >
          <div aria-hidden className="h-1.5 overflow-hidden rounded-full bg-wash">
            <div className="h-full bg-accent" style={{ width: `${(100 * read) / total}%` }} />
          </div>
          <div className="mt-3 flex items-center justify-between">
            <output className="tabular-nums">
              {formatCount(read)} of {plural(total, 'session')}
            </output>
            <Button onClick={stop}>Stop</Button>
          </div>
        </Dialog>
      )}
      {file.isError && (
        <Dialog title="No file was saved" description={faultOf(file.error).message} onClose={stop}>
          <Button tone="primary" onClick={() => file.mutate(file.variables)}>
            Try again
          </Button>
        </Dialog>
      )}
      {file.isSuccess && <Shortfall format={file.variables} {...file.data} onClose={stop} />}
    </>
  );
}

interface ShortfallProps {
  format: ListFormat;
  isEmpty: boolean;
  damaged: string[];
  onClose: () => void;
}

/** Nothing, when the file was saved whole. */
function Shortfall({ format, isEmpty, damaged, onClose }: ShortfallProps) {
  if (!isEmpty && damaged.length === 0) return null;
  return (
    <Dialog
      title={isEmpty ? 'There is nothing to export' : 'The file is incomplete'}
      description={isEmpty ? WHY_EMPTY[format] : 'It was saved with all that could be read.'}
      onClose={onClose}
    >
      {damaged.length > 0 && (
        <div className="mb-4">
          <p>Left out, because the log does not verify: {plural(damaged.length, 'session')}.</p>
          <ul className="mt-1 font-mono text-xs text-soft">
            {damaged.map((id) => (
              <li key={id}>{id}</li>
            ))}
          </ul>
        </div>
      )}
      <Button onClick={onClose}>Done</Button>
    </Dialog>
  );
}
