import {
  exportCouncil,
  shippedSet,
  whyItNeedsARoom,
  type Council,
  type CouncilFormat,
  type Supply,
} from '@council/engine/view';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Button } from '@/ui/button';
import { Switcher } from '@/ui/choices';
import { Dialog } from '@/ui/dialog';
import { download, fileName } from '@/ui/download';
import { Checkbox, Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { toValues } from './council-values';
import { previewOf } from './preview';

const FORMATS = [
  { value: 'yaml', label: 'YAML' },
  { value: 'json', label: 'JSON' },
] as const;

/** The set that a council names, if the name would mean other rules, or none, outside this workspace. */
function localSetOf(council: Council, supply: Supply) {
  if (typeof council.rules?.set === 'object') return undefined;
  const set = previewOf(toValues(council), supply).rules?.set;
  return set && set.version !== shippedSet(set.id)?.version ? set : undefined;
}

interface ExportDialogProps {
  council: Council;
  supply: Supply;
  onClose: () => void;
}

export function ExportDialog({ council, supply, onClose }: ExportDialogProps) {
  const [question, setQuestion] = useState('Should we go ahead?');
  const [format, setFormat] = useState<CouncilFormat>('yaml');
  const [withSet, setWithSet] = useState(true);
  const set = localSetOf(council, supply);
  const caveat = whyItNeedsARoom(council);
  const save = useMutation({
    networkMode: 'always',
    async mutationFn() {
      const whole = set && withSet ? { ...council, rules: { ...council.rules, set } } : council;
      const text = exportCouncil(whole, question, format);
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
        {set && (
          <Checkbox
            label={`Include ${set.name}, version ${set.version}`}
            hint="Otherwise the file only names the rule set, and only this workspace has these rules."
            checked={withSet}
            onChange={(event) => setWithSet(event.target.checked)}
          />
        )}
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
