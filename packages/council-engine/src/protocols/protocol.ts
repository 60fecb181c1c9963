import type { ConclusionForm } from '../floor/conclusion-form';
import type { Floor, Script } from '../floor/floor';
import type { Form } from '../floor/form';
import type { TerminationReason } from '../session/terms';
import type { SetUp } from './set-up';

export interface Protocol extends SetUp {
  forms: readonly Form[];
  /** Without this, the chair writes a recommendation and its reasons. */
  conclusion?: ConclusionForm;
  /** Runs from the start to the point where the chair concludes. */
  deliberate(floor: Floor): Script<TerminationReason>;
}
