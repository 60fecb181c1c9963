import { ballotForm } from '../decision/ballot-form';
import { asideForm } from '../floor/asides';
import { conclusionForm, type ConclusionForm } from '../floor/conclusion-form';
import type { Form } from '../floor/form';
import { Refusal } from '../input/refusal';
import { checkForm } from '../lobby/check-form';
import { openingForm } from '../lobby/opening-form';
import { readingForm } from '../rule-seats/reading-form';
import type { SessionState } from '../session/state';
import type { Turn } from '../session/turn';
import { challenge } from './challenge/challenge';
import { collaborate } from './collaborate/collaborate';
import { debate } from './debate/debate';
import { direct } from './direct/direct';
import { panel } from './panel/panel';
import { plan } from './plan/plan';
import type { Protocol } from './protocol';
import { review } from './review/review';

export const PROTOCOLS = {
  panel,
  collaborate,
  debate,
  challenge,
  review,
  plan,
  direct,
} satisfies Record<string, Protocol>;

const FLOOR_FORMS: readonly Form[] = [checkForm, openingForm, readingForm, asideForm, ballotForm];

/** The session's protocol, unless an upgrade has changed it since it opened. `own` is a program's. */
export function runnableProtocol(state: SessionState, own?: Protocol): Protocol | undefined {
  return (own ? [own] : Object.values(PROTOCOLS)).find(
    ({ id, version }) => id === state.protocol && version === state.protocolVersion,
  );
}

export const conclusionFormIn = (state: SessionState): ConclusionForm =>
  runnableProtocol(state)?.conclusion ?? conclusionForm;

export function findForm(state: SessionState, turn: Turn, own?: Protocol): Form | undefined {
  const forms = [
    ...FLOOR_FORMS,
    conclusionFormIn(state),
    ...(runnableProtocol(state, own)?.forms ?? []),
  ];
  return forms.find(({ name }) => name === turn.form);
}

export function formOf(state: SessionState, turn: Turn, own?: Protocol): Form {
  const form = findForm(state, turn, own);
  if (form) return form;
  throw new Refusal(
    'turn-over',
    'An upgrade changed this protocol mid-session. The moderator can conclude, and the vote goes on.',
  );
}
