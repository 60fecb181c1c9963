import {
  exportCouncil,
  whyItNeedsARoom,
  type Council,
  type CouncilFormat,
} from '@council/engine/view';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Switcher } from '@/ui/choices';
import { Dialog } from '@/ui/dialog';
import { download, fileName } from '@/ui/download';
import { Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Notice } from '@/ui/notice';

const FORMATS = [
  { value: 'yaml', label: 'YAML' },
  { value: 'json', label: 'JSON' },
] as const;

export function ExportDialog({ council, onClose }: { council: Council; onClose: () => void }) {
  const [question, setQuestion] = useState('Should we go ahead?');
  const [format, setFormat] = useState<CouncilFormat>('yaml');
  const caveat = whyItNeedsARoom(council);
  const save = useMutation({
    networkMode: 'always',
    async mutationFn() {
      const text = exportCouncil(council, question, format);
      download(`${fileName(council.name)}.${format}`, `application/${format}`, text);
    },
    onSuccess: onClose,
  });

  return (
    <Dialog
      title={`Export ${council.name}`}
      description="A council file, to import elsewhere or to give to “council run”."
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error} className="space-y-4">
        <Textarea
          label="Question"
          rows={1}
          hint="A file needs one to run. It is not part of the council."
          value={question}
          onChange={(event) => setQuestion(event.target.value)}
        />
        {caveat && <Notice tone="warn">{caveat}</Notice>}
        <FormFault />
        <div className="flex items-center justify-between gap-4">
          <Switcher legend="Format" value={format} onChange={setFormat} choices={FORMATS} />
          <Button type="submit" tone="primary">
            Download
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
