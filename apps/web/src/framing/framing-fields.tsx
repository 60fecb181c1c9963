import { formatCount, LIMITS } from '@council/engine/view';
import type { ReactNode } from 'react';
import { CriteriaList } from '@/councils/criteria-list';
import { Textarea } from '@/ui/fields';
import { LineList } from '@/ui/line-list';
import { AttachmentsField } from './attachments/attachments-field';
import type { FramingValue } from './framing-value';

interface FramingFieldsProps {
  workspaceId: string;
  value: FramingValue;
  onChange: (value: FramingValue) => void;
  /** Told while a file is being read, when the form must not be sent. */
  onBusy: (busy: boolean) => void;
  withOptions: boolean;
  underQuestion?: ReactNode;
}

/** Send its value through `toFraming`. Inside a `Form`, each field shows the server's problem with it. */
export function FramingFields(props: FramingFieldsProps) {
  const { workspaceId, value, onChange, onBusy, withOptions, underQuestion } = props;
  const edit = (changes: Partial<FramingValue>) => onChange({ ...value, ...changes });
  return (
    <div className="space-y-4">
      <Textarea
        label="Question"
        name="question"
        rows={1}
        placeholder="Do we launch usage pricing in March?"
        value={value.question}
        onChange={(event) => edit({ question: event.target.value })}
      />
      {underQuestion}
      <Textarea
        label="Brief"
        name="brief"
        optional
        rows={3}
        placeholder="Paste the proposal, notes or figures that everyone should read."
        hint={`Plain text or Markdown, up to ${formatCount(LIMITS.brief)} characters.`}
        value={value.brief}
        onChange={(event) => edit({ brief: event.target.value })}
      />
      <AttachmentsField
        workspaceId={workspaceId}
        value={value.attachments}
        onChange={(attachments) => edit({ attachments })}
        briefCharacters={value.brief.length}
        onBusy={onBusy}
      />
      <div className="grid items-start gap-4 sm:grid-cols-2">
        {withOptions && (
          <LineList
            legend="Options"
            note="optional; seats can propose more"
            noun="Option"
            field="options"
            limit={LIMITS.options}
            value={value.options}
            onChange={(options) => edit({ options })}
          />
        )}
        <CriteriaList value={value.criteria} onChange={(criteria) => edit({ criteria })} />
      </div>
    </div>
  );
}
