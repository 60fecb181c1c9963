'use client';

import { FORMAT_NAMES } from '@council/documents/rules';
import { formatCount, LIMITS, plural, type Attachment } from '@council/engine/view';
import { IconPaperclip, IconX } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { useEffect, useEffectEvent, useId, useRef } from 'react';
import { Button } from '@/ui/button';
import { useProblem } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { charactersIn } from './admission';
import { AttachedRow, QueuedRow } from './file-rows';
import { useDroppedFiles } from './use-dropped-files';
import { useUploads } from './use-uploads';

interface AttachmentsFieldProps {
  workspaceId: string;
  value: Attachment[];
  onChange: (attachments: Attachment[]) => void;
  /** The length of the typed brief, which shares its limit with the attachments. */
  briefCharacters: number;
  /** Whether files are still being read, so that the form can wait for them. */
  onBusy?: (busy: boolean) => void;
}

export function AttachmentsField(props: AttachmentsFieldProps) {
  const { workspaceId, value, onChange, onBusy } = props;
  const noteId = useId();
  const picker = useRef<HTMLInputElement>(null);
  const { problem, onEdit } = useProblem('attachments');
  function change(attachments: Attachment[]) {
    onEdit();
    onChange(attachments);
  }
  const uploads = useUploads(workspaceId, props, (read) => change([...value, read]));
  const dragging = useDroppedFiles(uploads.add);

  const busy = uploads.queue.length > 0;
  const tellBusy = useEffectEvent((now: boolean) => onBusy?.(now));
  useEffect(() => {
    if (!busy) return undefined;
    tellBusy(true);
    return () => tellBusy(false);
  }, [busy]);

  /** The button that was pressed is about to go, and the keyboard's place with it. */
  const keepFocus = () => picker.current?.focus();
  const characters = charactersIn(props);
  const usage = `${value.length} of ${LIMITS.attachments} files. With the brief, ${formatCount(characters)} of ${formatCount(LIMITS.brief)} characters.`;
  const hint =
    value.length > 0
      ? usage
      : `Up to ${LIMITS.attachments} files of ${LIMITS.attachmentBytes / 1e6} MB. Only their text is kept, as part of the brief.`;

  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="mb-1.5 font-medium">
        Attachments <span className="ml-0.5 font-normal text-soft">optional</span>
      </legend>
      {(value.length > 0 || busy) && (
        <ul className="divide-y rounded-md border">
          {value.map((attachment, index) => (
            <AttachedRow
              key={`${index} ${attachment.name}`}
              attachment={attachment}
              onRemove={() => {
                keepFocus();
                change(value.toSpliced(index, 1));
              }}
            />
          ))}
          {uploads.queue.map((queued) => (
            <QueuedRow
              key={queued.id}
              queued={queued}
              onCancel={() => {
                keepFocus();
                uploads.cancel(queued.id);
              }}
            />
          ))}
        </ul>
      )}
      {uploads.refused.map(({ id, message }) => (
        <Notice key={id} tone="bad" className="relative pr-10">
          {message}
          <Button
            small
            tone="quiet"
            aria-label="Dismiss"
            className="absolute top-1 right-1.5"
            onClick={() => {
              keepFocus();
              uploads.dismiss(id);
            }}
          >
            <IconX />
          </Button>
        </Notice>
      ))}
      <label
        className={clsx(
          'relative flex cursor-pointer items-center gap-2.5 rounded-md border border-dashed px-3 py-2.5 outline-offset-1 outline-accent transition-colors has-focus-visible:outline-2 has-aria-invalid:border-bad',
          dragging ? 'border-accent bg-accent-wash' : 'border-edge hover:bg-wash',
        )}
      >
        <IconPaperclip className="text-soft" aria-hidden />
        <span>
          <span className="font-medium text-accent">Choose files</span> or drop them here
          <span className="block text-xs text-soft">{FORMAT_NAMES}</span>
        </span>
        {/* No `accept`: a greyed-out file explains nothing, and a refusal says what to save it as. */}
        <input
          ref={picker}
          type="file"
          multiple
          aria-label="Choose files"
          aria-invalid={problem ? true : undefined}
          aria-describedby={noteId}
          className="sr-only"
          onChange={({ target }) => {
            uploads.add([...(target.files ?? [])]);
            // So that the same file can be chosen again, once it is mended.
            target.value = '';
          }}
        />
      </label>
      <p
        id={noteId}
        role={problem ? 'alert' : undefined}
        className={clsx('text-xs', problem || characters > LIMITS.brief ? 'text-bad' : 'text-soft')}
      >
        {problem?.replace(/^(?=[a-z])/, 'Attachments ') ?? hint}
      </p>
      <output className="sr-only">
        {busy
          ? `Reading ${plural(uploads.queue.length, 'file')}`
          : `${plural(value.length, 'file')} attached`}
      </output>
    </fieldset>
  );
}
