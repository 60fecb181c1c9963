import {
  CAME_TRUE,
  conditionsOf,
  HAPPENED,
  objectionsOf,
  type Foresight,
  type Happened,
  type OutcomeReview,
  type SessionState,
} from '@council/engine/view';
import type { ReactNode } from 'react';
import { SideMark } from '@/session/seat-mark';
import { MarkdownRun } from '@/ui/markdown';

export type Findings = Pick<OutcomeReview, 'objections' | 'conditions'> & { asExpected?: Happened };

/** One thing that was foreseen, and where a review keeps what it found of it. */
export interface Point {
  /** Names it for a screen reader. */
  label: string;
  wording: Record<Happened, string>;
  found: Happened | undefined;
  finding: (happened: Happened) => Partial<Findings>;
}

interface ForeseenProps {
  state: SessionState;
  findings: Findings;
  /** Leaves out the points of which these found the same. */
  unlike?: Findings;
  /** What stands beside each point: the finding, or the means to make one. */
  children: (point: Point) => ReactNode;
}

/** What the decider expected, what was objected, and what would have changed minds. */
export function Foreseen({ state, findings, unlike, children: beside }: ForeseenProps) {
  const { decision } = state;
  if (!decision) return null;

  const rows = (
    kind: 'objections' | 'conditions',
    foreseen: (Foresight & { stance?: string })[],
    noun: string,
  ) =>
    foreseen
      .filter(({ seatId }) => !unlike || unlike[kind][seatId] !== findings[kind][seatId])
      .map(({ seatId, name, side, stance, words }) => (
        <Row
          key={seatId}
          beside={beside({
            label: `${name}’s ${noun}`,
            wording: kind === 'objections' ? CAME_TRUE : HAPPENED,
            found: findings[kind][seatId],
            finding: (happened) => ({ [kind]: { ...findings[kind], [seatId]: happened } }),
          })}
        >
          <p className="flex items-start gap-x-1.5">
            <span className="flex h-lh items-center">
              <SideMark side={side} />
            </span>
            <span className="min-w-0 text-soft">
              <bdi className="font-medium text-ink">{name}</bdi> {side === 'ai' && '(AI) '}
              {stance}
            </span>
          </p>
          {/* An objection stands in full under Dissent. */}
          <p
            dir="auto"
            className={kind === 'objections' ? 'ps-4.5 not-print:line-clamp-3' : 'ps-4.5'}
          >
            <MarkdownRun>{words}</MarkdownRun>
          </p>
        </Row>
      ));

  const expected = beside({
    label: 'The expected result',
    wording: HAPPENED,
    found: findings.asExpected,
    finding: (asExpected) => ({ asExpected }),
  });
  const groups = [
    {
      title: `Expected, with ${decision.confidencePercent}% confidence`,
      rows:
        unlike && unlike.asExpected === findings.asExpected
          ? []
          : [
              <Row key="expected" beside={expected}>
                <p dir="auto" className="whitespace-pre-line">
                  {decision.expectedResult}
                </p>
              </Row>,
            ],
    },
    { title: 'Objections', rows: rows('objections', objectionsOf(state), 'objection') },
    {
      title: 'What would have changed their minds',
      rows: rows('conditions', conditionsOf(state), 'condition'),
    },
  ];
  return groups
    .filter((group) => group.rows.length > 0)
    .map((group) => (
      <div key={group.title}>
        <h3 className="break-after-avoid border-b pb-1.5 text-xs font-medium text-soft">
          {group.title}
        </h3>
        <ul className="divide-y">{group.rows}</ul>
      </div>
    ));
}

function Row({ beside, children }: { beside: ReactNode; children: ReactNode }) {
  return (
    <li className="flex break-inside-avoid flex-wrap items-start gap-x-4 gap-y-2 py-2.5 last:pb-0">
      <div className="min-w-0 flex-1 basis-44 space-y-0.5">{children}</div> {beside}
    </li>
  );
}
