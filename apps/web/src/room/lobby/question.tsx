import { personName, RULES } from '@council/engine/view';
import { IconPencil } from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';
import { Button } from '@/ui/button';
import { Section } from '@/ui/section';
import { useStoredDraft } from '../drafts';
import { BriefDigest } from '../side/brief';
import { useRoom } from '../use-room';
import { ReframeForm } from './reframe-form';
import { RuleButton } from './rule-button';

/** What is being decided and how, which the moderator can edit until the start. */
export function Question() {
  const { state, may, workspaceId } = useRoom();
  const [opened, setOpened] = useState(false);
  const { stored } = useStoredDraft('framing');
  const editing = opened || stored !== undefined;
  // The button is gone once pressed, and the form is mostly below the edge of the screen.
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!opened) return;
    frame.current?.querySelector('textarea')?.focus();
    frame.current?.scrollIntoView();
  }, [opened]);
  const editable = may('session.reframe') && workspaceId;
  const { options, rule, quorum, aiBallotsCount, deciderId } = state;
  const decision = [
    RULES[rule].meaning,
    deciderId && `${personName(state, deciderId)} signs.`,
    quorum && `Quorum: ${quorum}.`,
    aiBallotsCount && 'AI ballots count.',
  ];

  return (
    <Section
      title="The question"
      aside={
        editable &&
        !editing && (
          <Button small onClick={() => setOpened(true)}>
            <IconPencil aria-hidden /> Edit the question
          </Button>
        )
      }
    >
      <div ref={frame} className="scroll-mt-14 divide-y rounded-lg border *:px-3.5 *:py-3">
        {editable && editing ? (
          <ReframeForm workspaceId={workspaceId} onDone={() => setOpened(false)} />
        ) : (
          <div className="space-y-2">
            <p dir="auto" className="font-medium whitespace-pre-line">
              {state.question}
            </p>
            {options.length > 0 && (
              <ul aria-label="Options" className="list-disc pl-5">
                {options.map(({ id, label }) => (
                  <li key={id} dir="auto">
                    {label}
                  </li>
                ))}
              </ul>
            )}
            <BriefDigest clamp="line-clamp-3" />
          </div>
        )}
        <div className="flex items-center justify-between gap-3">
          <p className="text-soft">
            <span className="font-medium text-ink">{RULES[rule].name} rule.</span>{' '}
            {decision.filter(Boolean).join(' ')}
          </p>
          {may('rule.set') && <RuleButton />}
        </div>
      </div>
    </Section>
  );
}
