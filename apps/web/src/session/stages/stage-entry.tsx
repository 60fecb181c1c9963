import {
  openStage,
  seatNames,
  seatsIn,
  turnsIn,
  yetToAsk,
  type SessionState,
  type Stage,
} from '@council/engine/view';
import { IconLock } from '@tabler/icons-react';
import { STAGE_VIEWS } from '../protocols/views';
import { Answers, peopleFirst, type StageProps } from './answers';
import { Check } from './check';
import { CompareButton } from './compare';
import { StageSummary } from './stage-summary';

/** A stage in full, by its protocol's view if it has one, or else in brief. */
export function StageEntry({ state, stage, brief }: StageProps & { brief?: boolean }) {
  const own = STAGE_VIEWS[state.protocol]?.[stage.name];
  const View = brief ? StageSummary : (own ?? (stage.role === 'checker' ? Check : Answers));
  const readable = turnsIn(state, stage).filter(
    ({ status, sealed }) => status === 'answered' && !sealed,
  );
  const absent = brief ? undefined : absentFrom(state, stage);
  return (
    <section
      aria-label={brief ? undefined : titleOf(state, stage)}
      className="mt-5 mb-2 space-y-2.5 first:mt-0"
    >
      <header className="flex min-h-7 break-after-avoid items-center gap-3">
        <h2 className="font-semibold">{titleOf(state, stage)}</h2>
        <Count state={state} stage={stage} />
        <span className="flex-1 border-t" />
        {readable.length > 1 && (
          <CompareButton state={state} turns={peopleFirst(readable)}>
            Compare
          </CompareButton>
        )}
      </header>
      <View state={state} stage={stage} />
      {absent && <p className="text-xs text-soft">Not asked in this phase: {absent}.</p>}
    </section>
  );
}

function titleOf({ stages }: SessionState, { name, title, seq }: Stage): string {
  const held = stages.filter((stage) => stage.name === name && stage.seq <= seq).length;
  return held > 1 ? `${title} (${held})` : title;
}

function Count({ state, stage }: StageProps) {
  if (stage !== openStage(state) || stage.role !== 'seat') return null;
  const turns = turnsIn(state, stage);
  const done = turns.filter(({ status }) => status === 'answered').length;
  return (
    <p className="flex items-center gap-1 text-xs text-soft">
      {stage.sealed && <IconLock aria-hidden className="size-3.5!" />}
      {done} of {turns.length + yetToAsk(state, stage).length} in
      {stage.sealed && ', sealed until the last'}
    </p>
  );
}

/** Those who sit a stage out, and while it lasts those who are muted. */
function absentFrom(state: SessionState, stage: Stage): string {
  const asked = turnsIn(state, stage).map(({ seatId }) => seatId);
  const muted =
    stage === openStage(state) ? seatsIn(state, stage).filter((seat) => seat.muted) : [];
  const seatIds = [...stage.except, ...muted.map(({ id }) => id)];
  return seatNames(
    state,
    seatIds.filter((id) => !asked.includes(id)),
  );
}
