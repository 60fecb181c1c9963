import { clsx } from 'clsx';
import { useState } from 'react';
import { DirectionBanner } from '@/session/rules/stances';
import { Select } from '@/ui/fields';
import { Fold } from '@/ui/fold';
import { Section } from '@/ui/section';
import { retestsOf, StanceMove, type Retest } from './moves';
import { RunScenario } from './run-scenario';
import type { Editor } from './use-editor';

/** Until a scenario is chosen, it shows the first that the edits move. */
export function RetestPane({ editor }: { editor: Editor }) {
  const [chosen, setChosen] = useState<string>();
  const retests = retestsOf(editor);
  const shown =
    retests.find(({ scenario }) => scenario.id === chosen) ??
    retests.find(({ moves }) => moves) ??
    retests[0];
  return (
    <Section title="Retest" className="rounded-lg border bg-surface p-4">
      {shown ? (
        <div className="space-y-2.5">
          <Select
            label="Scenario"
            hideLabel
            hint={shown.scenario.question}
            value={shown.scenario.id}
            onChange={(event) => setChosen(event.target.value)}
          >
            {retests.map(({ scenario: { id, name }, moves }) => (
              <option key={id} value={id}>
                {moves && id !== shown.scenario.id ? `${name} (moves)` : name}
              </option>
            ))}
          </Select>
          <Stances retest={shown} isChecking={editor.isChecking} />
          <Facts retest={shown} />
          {editor.canEdit && (
            <RunScenario set={editor.saved.set} scenario={shown.scenario}>
              Run it on version {editor.saved.set.version}
            </RunScenario>
          )}
        </div>
      ) : (
        <p className="text-soft">
          This set has no scenario to retest on. Export it, add one under “scenarios”, and import it
          again.
        </p>
      )}
    </Section>
  );
}

function Stances({ retest, isChecking }: { retest: Retest; isChecking: boolean }) {
  const { before, after, seats, turns } = retest;
  return (
    <div aria-live="polite" aria-busy={isChecking} className="space-y-3">
      <DirectionBanner
        direction={after.direction}
        was={turns ? before.direction : undefined}
        className="rounded-md px-3 py-2"
      />
      <ul className="-mx-4 divide-y border-y">
        {seats.map((seat) => (
          <li
            key={seat.id}
            aria-label={seat.name}
            className={clsx('px-4 py-2.5', seat.moves && 'shadow-[inset_3px_0_var(--accent)]')}
          >
            <StanceMove seat={seat} />
            <p className="mt-1 text-xs text-soft empty:hidden">
              {seat.now?.fired.map(({ description }) => description).join(' ') || seat.now?.verdict}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Facts({ retest }: { retest: Retest }) {
  const stated = retest.after.cards.flatMap((card) => card.stated);
  return (
    <Fold small title="Facts" summary={`${stated.length} stated`}>
      <dl className="space-y-1 text-xs">
        {stated.map(({ field, shown }) => (
          <div key={field.id} className="flex justify-between gap-3">
            <dt className="min-w-0 text-soft">{field.label}</dt>
            <dd className="text-right tabular-nums">{shown}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
