import { concludeOffline, isHeldBy, openTurns, wordOfflineConclusion } from '@council/engine/view';
import { Button } from '@/ui/button';
import { Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { Card } from '@/ui/section';
import { useDraft } from '../drafts';
import { useCommand } from '../use-command';
import { useRoom } from '../use-room';
import { asChoice, asOption, OptionSelect } from './option-select';

/** For a person in the chair, or for the moderator when the chair gave no conclusion. */
export function ConclusionForm() {
  const { state, person, may } = useRoom();
  const { draft, bind, edit, discard } = useDraft('conclusion', {
    recommendation: '',
    speech: '',
    option: asChoice(undefined),
  });
  const { send, pending, error } = useCommand(discard);

  const [turn] = openTurns(state);
  const allowed = turn ? may('turn.answer') && isHeldBy(turn, person.id) : may('conclusion.write');
  if (!allowed) return null;

  function submit() {
    const answer = { ...draft, option: asOption(draft.option) };
    send(
      turn
        ? { type: 'turn.answer', turnId: turn.id, answer }
        : { type: 'conclusion.write', answer },
    );
  }

  function startFromPositions() {
    const { data } = concludeOffline(state);
    const { recommendation, reasoning } = wordOfflineConclusion(state, data);
    // With no leading option there is nothing to recommend, and that is for the writer to fill in.
    edit({
      recommendation: data.optionId ? recommendation : '',
      speech: reasoning,
      option: asChoice(data.optionId),
    });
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
        <OptionSelect label="Option recommended" {...bind('option')} />
        <FormFault />
        <Button type="submit" tone="primary" disabled={pending}>
          Give the conclusion
        </Button>
      </Form>
    </Card>
  );
}
