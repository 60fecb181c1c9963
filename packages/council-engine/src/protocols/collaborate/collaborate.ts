import type { Floor } from '../../floor/floor';
import { type Script } from '../../floor/floor';
import type { TerminationReason } from '../../session/terms';
import { inStages, leftBehind, tooFew } from '../in-stages';
import type { Protocol } from '../protocol';
import { draftForm, improveForm, synthesisForm } from './forms';
import { collaborateSetUp } from './set-up';

/** Seats draft apart, then each improves its draft with the best of the others'. The chair combines them. */
function* stages(floor: Floor): Script<TerminationReason> {
  const drafts = yield* floor.askAll(draftForm, { sealed: true });
  const shortfall = tooFew(floor, drafts);
  if (shortfall) return shortfall;

  yield* floor.askAll(improveForm, { except: leftBehind(floor.state, 'draft') });
  return 'Completed';
}

export const collaborate: Protocol = {
  ...collaborateSetUp,
  ...inStages(stages, [draftForm, improveForm]),
  conclusion: synthesisForm,
};
