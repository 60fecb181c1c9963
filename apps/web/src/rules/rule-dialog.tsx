import {
  describeCondition,
  describeValue,
  isNumeric,
  measureOf,
  Operator,
  OPERATORS,
  operatorsFor,
  readValue,
  Stance,
  STANCES,
  type Measure,
  type Rule,
  type RulePart,
  type RuleSeat,
} from '@council/engine/view';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { StanceBadge } from '@/session/rules/stances';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Input, Select, Textarea } from '@/ui/fields';
import { Form, FormFault } from '@/ui/form';
import { changedFrom, newId } from './edits';
import type { Editor } from './use-editor';

/** With no rule, the form adds one. */
export interface OpenRule {
  rule?: Rule;
  parts: readonly RulePart[];
}

/** A rule with its threshold as it is typed. */
type Typed = Rule & { threshold: string };

const choicesOf = ({ choices = ['yes', 'no'] }: Measure) => choices;

function testOn(measure: Measure | undefined): Pick<Typed, 'field' | 'operator' | 'threshold'> {
  const field = measure?.id ?? '';
  return !measure || isNumeric(measure)
    ? { field, operator: '>', threshold: '' }
    : { field, operator: '==', threshold: choicesOf(measure)[0] ?? '' };
}

function startOf(seat: RuleSeat, rule: Rule | undefined): Typed {
  const measure = rule && measureOf(seat, rule.field);
  return measure
    ? { ...rule, threshold: describeValue(measure, rule.threshold) }
    : { id: `own-${newId()}`, ...testOn(seat.fields[0]), stance: 'conditional', description: '' };
}

function whyLimited(parts: readonly RulePart[]): string | undefined {
  if (!parts.includes('stance')) return 'Only the threshold of a blocker can move.';
  return parts.includes('field') ? undefined : 'A shipped rule keeps its field and its operator.';
}

interface RuleDialogProps extends OpenRule {
  editor: Editor;
  seat: RuleSeat;
  onClose: () => void;
}

export function RuleDialog({ editor, seat, rule, parts, onClose }: RuleDialogProps) {
  const [typed, setTyped] = useState(() => startOf(seat, rule));
  const change = (changes: Partial<Typed>) => setTyped({ ...typed, ...changes });
  const measure = measureOf(seat, typed.field);
  const read = measure && readValue(measure, typed.threshold);
  const understood = read && 'value' in read ? { ...typed, threshold: read.value } : undefined;

  const apply = useMutation({
    async mutationFn() {
      // What cannot be read goes as it was typed, for the server to name the fault.
      const given = understood ?? typed;
      await editor.propose(
        rule
          ? { type: 'rule', seatId: seat.id, ruleId: rule.id, changes: changedFrom(rule, given) }
          : { type: 'add-rule', seatId: seat.id, rule: given },
      );
      onClose();
    },
  });

  return (
    <Dialog
      title={rule ? `Edit a rule of ${seat.name}` : `Add a rule to ${seat.name}`}
      description={whyLimited(parts)}
      onClose={onClose}
    >
      <Form onSubmit={apply.mutate} error={apply.error} className="space-y-4">
        <FieldSelect
          seat={seat}
          value={typed.field}
          disabled={!parts.includes('field')}
          onChange={(id) => change(testOn(measureOf(seat, id)))}
        />
        {measure && (
          <div className="grid grid-cols-2 gap-3">
            <Select
              label="Operator"
              name="operator"
              disabled={!parts.includes('operator')}
              value={typed.operator}
              onChange={({ target }) => change({ operator: Operator.parse(target.value) })}
            >
              {operatorsFor(measure).map((operator) => (
                <option key={operator} value={operator}>
                  {OPERATORS[operator]}
                </option>
              ))}
            </Select>
            <Threshold
              key={measure.id}
              measure={measure}
              value={typed.threshold}
              onChange={(threshold) => change({ threshold })}
            />
          </div>
        )}
        {parts.includes('stance') && (
          <>
            <Select
              label="Stance"
              name="stance"
              value={typed.stance}
              onChange={({ target }) => change({ stance: Stance.parse(target.value) })}
            >
              {Stance.options.map((stance) => (
                <option key={stance} value={stance}>
                  {STANCES[stance]}
                </option>
              ))}
            </Select>
            <Textarea
              label="Description"
              name="description"
              rows={2}
              hint="What the seat says when this rule fires."
              value={typed.description}
              onChange={({ target }) => change({ description: target.value })}
            />
          </>
        )}
        <output aria-label="The rule" className="flex items-start gap-2 rounded-md border p-3">
          <StanceBadge stance={typed.stance} />{' '}
          <span className="min-w-0">
            {understood
              ? describeCondition(seat, understood)
              : `${measure?.label} ${OPERATORS[typed.operator]} …`}
          </span>
        </output>
        <FormFault />
        <Button type="submit" tone="primary" disabled={apply.isPending}>
          Apply and retest
        </Button>
      </Form>
    </Dialog>
  );
}

interface ControlProps {
  value: string;
  onChange: (value: string) => void;
}

function hintOf({ fields, derived }: RuleSeat, id: string): string | undefined {
  const expression = derived.find((one) => one.id === id)?.expression;
  if (!expression) return fields.find((one) => one.id === id)?.hint;
  const names: string[] = expression.match(/[\w.]+/g) ?? [];
  const used = [...fields, ...derived].filter((one) => names.includes(one.id));
  const labels = used.map(({ label }) => `“${label}”`);
  return `Worked out from ${new Intl.ListFormat('en-GB').format(labels)}.`;
}

function FieldSelect({
  seat,
  value,
  disabled,
  onChange,
}: ControlProps & { seat: RuleSeat; disabled: boolean }) {
  const group = (title: string, measures: readonly Measure[]) =>
    measures.length > 0 && (
      <optgroup label={title}>
        {measures.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </optgroup>
    );
  return (
    <Select
      label="Field"
      name="field"
      hint={hintOf(seat, value)}
      disabled={disabled}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      {group('Facts', seat.fields)}
      {group('Derived values', seat.derived)}
    </Select>
  );
}

function Threshold({ measure, value, onChange }: ControlProps & { measure: Measure }) {
  const control = {
    name: 'threshold',
    value,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  if (isNumeric(measure)) return <Input label="Threshold" autoComplete="off" {...control} />;
  return (
    <Select label="Value" {...control}>
      {choicesOf(measure).map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </Select>
  );
}
