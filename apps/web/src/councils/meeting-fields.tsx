import { opensSealed, setUpOf, type SetUp } from '@council/engine/view';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { Checkbox, Input, Select } from '@/ui/fields';
import type { CouncilForm } from './council-values';

interface MeetingFieldsProps {
  /** What the question has made of the form's protocol, where there is a question. */
  protocol?: SetUp;
  attended?: boolean;
}

export function MeetingFields({ attended = true, ...props }: MeetingFieldsProps) {
  const { register, control } = useFormContext<CouncilForm>();
  const { field: openings } = useController({ control, name: 'council.meeting.openings' });
  const chosen = useWatch({ control, name: 'council.protocol' });
  const { protocol = setUpOf(chosen) } = props;
  return (
    <div className="grid items-start gap-4 sm:grid-cols-2">
      {protocol.mostSeats !== 0 && (
        <div className="sm:col-span-2">
          <Checkbox
            label="Sealed openings"
            hint="Each seat files its view before seeing any other. People can do so days ahead."
            checked={openings.value ?? opensSealed(protocol, attended)}
            onChange={(event) => openings.onChange(event.target.checked)}
          />
        </div>
      )}
      {attended && (
        <>
          <Input
            label="Length in minutes"
            optional
            inputMode="numeric"
            placeholder="No limit"
            field="meeting.minutes"
            {...register('council.meeting.minutes')}
          />
          <Select label="AI turns" {...register('council.meeting.pace')}>
            <option value="flow">Follow one another</option>
            <option value="go-ahead">Wait for the moderator’s go-ahead</option>
          </Select>
          <Input
            label="Seconds for a person’s turn"
            optional
            inputMode="numeric"
            placeholder="No timer"
            field="meeting.turnSeconds"
            {...register('council.meeting.turnSeconds')}
          />
          <Select label="When a person’s time is up" {...register('council.meeting.onTime')}>
            <option value="nudge">Nudge them</option>
            <option value="skip">Skip their turn</option>
          </Select>
        </>
      )}
      <Input
        label="Cost cap in US dollars"
        optional
        inputMode="decimal"
        placeholder="No cap"
        hint="No call is made that could pass it. Unknown prices do not count."
        field="costCap"
        {...register('council.costCap')}
      />
    </div>
  );
}
