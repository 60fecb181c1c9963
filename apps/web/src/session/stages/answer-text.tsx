import {
  declarationsOf,
  MISSING,
  sourcesOf,
  wordsOf,
  type Section,
  type SessionState,
  type Turn,
} from '@council/engine/view';
import { Markdown, MarkdownRun } from '@/ui/markdown';
import { PositionBadge, PositionLine } from '../position-line';
import { isOneWord, SectionList } from '../sections/section-list';
import { FlagsNote, marksOn } from './flags';
import { Sources } from './sources';

const PREVIEW_CHARACTERS = 600;

interface AnswerProps {
  state: SessionState;
  turn: Turn;
}

/** A typed answer: its position, its words with any flags marked in them, and its sections. */
export function AnswerText({
  state,
  turn,
  sections = turn.sections ?? [],
  folded,
}: AnswerProps & { sections?: readonly Section[]; folded?: boolean }) {
  const { id, speech = MISSING, aloud } = turn;
  const marks = marksOn(state, id);
  const lists = sections.filter((section) => !isOneWord(section));
  return (
    <div className="space-y-2.5">
      <Stance state={state} turn={turn} />
      {folded ? (
        <>
          <Preview marks={marks}>{speech}</Preview>
          <SectionList state={state} sections={sections.filter(isOneWord)} />
          {lists.length > 0 && (
            <p className="text-xs text-soft">Also: {lists.map(counted).join(' · ')}</p>
          )}
        </>
      ) : (
        <>
          {speech && <Markdown marks={marks}>{speech}</Markdown>}
          {!speech && aloud && <p className="text-soft">{wordsOf(turn)}</p>}
          <SectionList
            state={state}
            sections={sections}
            turnId={id}
            marks={marks}
            className={speech && 'border-t pt-2.5'}
          />
        </>
      )}
      <FlagsNote marks={marks} />
      {!folded && <Sources sources={sourcesOf(turn)} />}
    </div>
  );
}

const counted = ({ title, points: { length } }: Section) =>
  length > 1 ? `${title} (${length})` : title;

/** The start of a speech, without its headings. */
export function Preview({ marks, children }: { marks?: readonly string[]; children: string }) {
  const prose = children.replace(/^#{1,6} .*$/gm, '').trim() || children;
  return (
    <p dir="auto" className="line-clamp-4 leading-relaxed">
      <MarkdownRun marks={marks}>{prose.slice(0, PREVIEW_CHARACTERS)}</MarkdownRun>
    </p>
  );
}

export function Stance({ state, turn }: AnswerProps) {
  const declaration = declarationsOf(state).find(({ statementId }) => statementId === turn.id);
  if (declaration) return <PositionLine state={state} declaration={declaration} />;
  // Until its author's answer is revealed, a position is no declaration.
  const { position, proposal, sealed } = turn;
  const backed = state.options.find(({ id }) => id === position?.optionId) ?? proposal;
  if (!sealed || !backed) return null;
  const confidence = (position ?? proposal)?.confidence;
  return (
    <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-soft">
      <PositionBadge move="Backs">{backed.label}</PositionBadge>
      {confidence && <span>{confidence} confidence</span>}
    </p>
  );
}
