import type { SessionState } from '@council/engine/view';
import { useState } from 'react';
import { weighsOptions } from '@/councils/council-values';
import { FramingFields } from '@/framing/framing-fields';
import { toFraming, type FramingValue } from '@/framing/framing-value';
import { Button } from '@/ui/button';
import { Form, FormFault } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { useDraft } from '../drafts';
import { useCommand } from '../use-command';
import { useRoom } from '../use-room';

function framingOf({
  question,
  brief,
  attachments,
  options,
  criteria,
}: SessionState): FramingValue {
  return {
    question,
    brief,
    attachments: [...attachments],
    options: options.map(({ label }) => label),
    criteria: [...criteria],
  };
}

/** In the page rather than a dialog, which a stray press would close with a long edit in it. */
export function ReframeForm({ workspaceId, onDone }: { workspaceId: string; onDone: () => void }) {
  const { state } = useRoom();
  const { draft, edit, discard } = useDraft('framing', framingOf(state));
  const [reading, setReading] = useState(false);
  function close() {
    discard();
    onDone();
  }
  const { send, pending, error } = useCommand(close);
  return (
    <Form
      final
      onSubmit={() => send({ type: 'session.reframe', ...toFraming(draft) })}
      error={error}
      className="space-y-4"
    >
      <FramingFields
        workspaceId={workspaceId}
        value={draft}
        onChange={edit}
        onBusy={setReading}
        withOptions={weighsOptions(state.protocol) || state.options.length > 0}
      />
      {state.meeting.openings && (
        <Notice tone="warn">
          Saving marks people’s openings as stale until they confirm them. Models write theirs
          again, which takes new calls.
        </Notice>
      )}
      <FormFault />
      <div className="flex gap-2">
        <Button type="submit" tone="primary" disabled={reading || pending}>
          Save changes
        </Button>
        <Button tone="quiet" onClick={close}>
          Cancel
        </Button>
      </div>
    </Form>
  );
}
