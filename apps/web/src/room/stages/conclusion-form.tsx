import { isHeldBy, offlineConclusion, openTurns } from '@council/engine/view';
import { Button } from '@/ui/button';
import { Select, Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Card } from '@/ui/section';
import { useDraft } from '../drafts';
import { useCommand } from '../use-command';
import { useRoom } from '../use-room';

/** For a person in the chair, or for the moderator when the chair gave no conclusion. */
export function ConclusionForm() {
  const { state, person, may } = useRoom();
  const { draft, bind, edit, discard } = useDraft('conclusion', {
    recommendation: '',
    speech: '',
    option: '',
  });
  const { send, pending, error } = useCommand(discard);

  const [turn] = openTurns(state);
  const allowed = turn ? may('turn.answer') && isHeldBy(turn, person.id) : may('conclusion.write');
  if (!allowed) return null;

  function submit() {
    const answer = { ...draft, option: draft.option || null };
    send(
      turn
        ? { type: 'turn.answer', turnId: turn.id, answer }
        : { type: 'conclusion.write', answer },
    );
  }

  function startFromPositions() {
    const { option, ...words } = offlineConclusion(state);
    edit({ ...words, option: option ?? '' });
  }

  const blank = !draft.recommendation && !draft.speech;
  return (
    <Card
      title="Write the conclusion"
      lead="It becomes the draft of the motion."
      aside={
        blank && (
          <Button small onClick={startFromPositions}>
            Start from the positions
          </Button>
        )
      }
    >
      <Form onSubmit={submit} error={error} className="space-y-4">
        <Textarea label="Recommendation" rows={2} {...bind('recommendation')} />
        <Textarea label="Reasoning" {...bind('speech')} />
        {state.options.length > 0 && (
          <Select label="Option recommended" optional {...bind('option')}>
            <option value="">None of the options</option>
            {state.options.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </Select>
        )}
        <FormFault />
        <Button type="submit" tone="primary" disabled={pending}>
          Give the conclusion
        </Button>
      </Form>
    </Card>
  );
}
