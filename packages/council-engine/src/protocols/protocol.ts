import type { ConclusionForm } from '../floor/conclusion-form';
import type { Floor, Script } from '../floor/floor';
import type { Form } from '../floor/form';
import type { Section } from '../session/sections';
import type { SessionState } from '../session/state';
import type { Computation, TerminationReason } from '../session/terms';
import type { SetUp } from './set-up';

export type Computed = {
  recommendation: string;
  reasoning: string;
  sections?: Section[];
  optionId?: string;
};

export interface Protocol extends SetUp {
  forms: readonly Form[];
  /** Without this, the chair writes a recommendation and its reasons. */
  conclusion?: ConclusionForm;
  /** Where code works the result out: the conclusion that stands unless a chair words it. */
  compute?: (state: SessionState) => Computed;
  /** What the conclusion rests on, where a script that was cut short did not get to record it. */
  unrecorded?: (state: SessionState) => Computation[];
  /** Runs from the start to the point where the chair concludes. */
  deliberate(floor: Floor): Script<TerminationReason>;
}
