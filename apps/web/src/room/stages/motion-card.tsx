import { Button } from '@/ui/button';
import { Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Card } from '@/ui/section';
import { useDraft } from '../drafts';
import { useCommand } from '../use-command';
import { useRoom } from '../use-room';

export function MotionCard() {
  const { state, may } = useRoom();
  if (!may('vote.open')) return null;
  const { source, optionId, recommendation = '' } = state.conclusion ?? {};
  // An offline conclusion with no leading option only says so, which is nothing to vote on.
  const proposed = source === 'offline' && !optionId ? '' : recommendation;
  return (
    <Card title="Motion" lead="The exact wording that goes to the vote, and into the record.">
      <MotionForm proposed={proposed} action="Open the vote" />
    </Card>
  );
}

export function MotionForm({
  proposed,
  action,
  onDone,
}: {
  proposed: string;
  action: string;
  onDone?: () => void;
}) {
  const { draft, bind, discard } = useDraft('motion', { motion: proposed });
  const { send, pending, error } = useCommand(() => {
    discard();
    onDone?.();
  });
  return (
    <Form
      onSubmit={() => send({ type: 'vote.open', ...draft })}
      error={error}
      className="space-y-3"
    >
      <Textarea label="Motion" hideLabel rows={2} placeholder="We will…" {...bind('motion')} />
      <FormFault />
      <Button type="submit" tone="primary" disabled={pending}>
        {action}
      </Button>
    </Form>
  );
}
