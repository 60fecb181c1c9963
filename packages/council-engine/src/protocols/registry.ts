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
import { autoSetUp } from './auto/set-up';
import { challenge } from './challenge/challenge';
import { collaborate } from './collaborate/collaborate';
import { debate } from './debate/debate';
import { direct } from './direct/direct';
import { panel } from './panel/panel';
import { plan } from './plan/plan';
import type { Protocol } from './protocol';
import { review } from './review/review';
import type { SetUp } from './set-up';

/** In the order that people are offered them. */
export const PROTOCOLS: readonly Protocol[] = [
  panel,
  collaborate,
  debate,
  challenge,
  review,
  plan,
  direct,
];

/** What a council may name as its `protocol`. `auto` never runs: it chooses one that does. */
export const SET_UPS: readonly SetUp[] = [...PROTOCOLS, autoSetUp];

/** Nothing for a protocol that this release does not know. */
export const protocolName = (id: string): string | undefined =>
  SET_UPS.find((one) => one.id === id)?.name;

export function setUpOf(id: string): SetUp {
  const setUp = SET_UPS.find((one) => one.id === id);
  if (!setUp) throw new Error(`No protocol is called ${id}.`);
  return setUp;
}

const FLOOR_FORMS: readonly Form[] = [checkForm, openingForm, readingForm, asideForm, ballotForm];

/** The session's protocol, unless an upgrade has changed it since it opened. `own` is a program's. */
export function runnableProtocol(state: SessionState, own?: Protocol): Protocol | undefined {
  return (own ? [own] : PROTOCOLS).find(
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
