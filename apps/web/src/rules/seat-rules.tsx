import {
  describeCondition,
  editableParts,
  RULE_PARTS,
  shippedRule,
  type Rule,
  type RuleSeat,
} from '@council/engine/view';
import { IconLock, IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { clsx } from 'clsx';
import { Switch } from 'radix-ui';
import { useState } from 'react';
import { StanceBadge } from '@/session/rules/stances';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Section } from '@/ui/section';
import { RuleDialog, type OpenRule } from './rule-dialog';
import type { Editor } from './use-editor';

const FIXED = 'This blocker has no threshold to move';

interface SeatProps {
  editor: Editor;
  seat: RuleSeat;
}

export function SeatRules({ editor, seat }: SeatProps) {
  const [open, setOpen] = useState<OpenRule>();
  return (
    <Section
      title={seat.name}
      lead={seat.enabled ? seat.charter : 'Switched off, so it checks nothing.'}
      aside={editor.canEdit && <SeatSwitch editor={editor} seat={seat} />}
    >
      <div className={clsx('rounded-lg border', seat.enabled ? 'bg-surface' : 'border-dashed')}>
        <ul className="divide-y">
          {seat.rules.map((rule) => (
            <Row key={rule.id} editor={editor} seat={seat} rule={rule} onOpen={setOpen} />
          ))}
          {seat.rules.length === 0 && <li className="px-3 py-2.5 text-soft">No rules yet.</li>}
        </ul>
        {editor.canEdit && seat.fields.length > 0 && (
          <div className="border-t p-1.5">
            <Button tone="quiet" small onClick={() => setOpen({ parts: RULE_PARTS })}>
              <IconPlus /> Add a rule <span className="sr-only">to {seat.name}</span>
            </Button>
          </div>
        )}
      </div>
      {open && (
        <RuleDialog editor={editor} seat={seat} {...open} onClose={() => setOpen(undefined)} />
      )}
    </Section>
  );
}

function SeatSwitch({ editor: { set, edit }, seat }: SeatProps) {
  const isLast = seat.enabled && set.seats.every((other) => other === seat || !other.enabled);
  return (
    <Switch.Root
      aria-label={seat.name}
      title={isLast ? 'One seat has to stay on' : undefined}
      disabled={isLast}
      checked={seat.enabled}
      onCheckedChange={(enabled) => edit({ type: 'seat', seatId: seat.id, changes: { enabled } })}
      className="mt-0.5 h-5 w-9 shrink-0 rounded-full bg-soft/70 p-0.5 transition-colors disabled:opacity-50 aria-checked:bg-accent"
    >
      <Switch.Thumb className="block size-4 rounded-full bg-surface transition-transform data-[state=checked]:translate-x-4" />
    </Switch.Root>
  );
}

function Row({
  editor: { saved, set, canEdit, edit },
  seat,
  rule,
  onOpen,
}: SeatProps & { rule: Rule; onOpen: (open: OpenRule) => void }) {
  const inForce = saved.set.seats.flatMap(({ rules }) => rules).find(({ id }) => id === rule.id);
  // A blocker is held to its threshold only once it is saved, so that a slip can be put right.
  const parts = inForce ? editableParts(set.id, seat, inForce) : RULE_PARTS;
  const condition = describeCondition(seat, rule);
  const inFull = (one: Rule) => [describeCondition(seat, one), one.stance, one.description].join();

  return (
    <li aria-label={condition} className="flex items-start gap-1 py-2.5 pr-1.5 pl-3">
      <div className="flex min-w-0 flex-1 gap-x-2 gap-y-1 max-sm:flex-col">
        <div className="flex shrink-0 items-start gap-1 sm:w-26 sm:flex-col">
          <StanceBadge stance={rule.stance} className={seat.enabled ? undefined : 'grayscale'} />
          {(!inForce || inFull(inForce) !== inFull(rule)) && (
            <Badge tone="accent">{inForce ? 'Changed' : 'New'}</Badge>
          )}
        </div>
        <div className="min-w-0">
          <p dir="auto">{condition}</p>
          <p dir="auto" className="mt-0.5 text-xs text-soft">
            {rule.description}
          </p>
        </div>
      </div>
      {canEdit && !shippedRule(set.id, rule.id) && (
        <Button
          tone="quiet"
          small
          aria-label={`Delete: ${condition}`}
          onClick={() => edit({ type: 'delete-rule', seatId: seat.id, ruleId: rule.id })}
        >
          <IconTrash />
        </Button>
      )}
      {canEdit &&
        (parts.length > 0 ? (
          <Button
            tone="quiet"
            small
            aria-label={`Edit: ${condition}`}
            onClick={() => onOpen({ rule, parts })}
          >
            <IconPencil />
          </Button>
        ) : (
          <span title={FIXED} className="px-2 py-1.5 text-soft">
            <IconLock aria-hidden /> <span className="sr-only">{FIXED}</span>
          </span>
        ))}
    </li>
  );
}
