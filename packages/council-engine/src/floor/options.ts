import { LIMITS } from '../input/limits';
import { Refusal } from '../input/refusal';
import { sameText } from '../input/text';
import type { CommandOf } from '../session/commands';
import type { Draft } from '../session/events';
import { letterAt } from '../session/queries';
import type { Option, SessionState } from '../session/state';
import type { Position, Proposal } from '../session/terms';
import type { Turn } from '../session/turn';
import type { PositionAnswer } from './fields';

/** Letters each in the order in which it came. One that is already listed is that option, and one past the limit has none. */
export function listOptions(
  { options, formerOptions }: Pick<SessionState, 'options' | 'formerOptions'>,
  wanted: readonly Omit<Option, 'id'>[],
): { ids: (string | undefined)[]; drafts: Draft[] } {
  const listed = [...options];
  const drafts: Draft[] = [];
  const ids = wanted.map(({ seatId, label: typed }) => {
    const label = typed.replace(/\s+/g, ' ');
    const twin = listed.find((option) => sameText(option.label, label));
    if (twin || listed.length >= LIMITS.options) return twin?.id;

    const optionId = letterAt(listed.length + formerOptions.length);
    listed.push({ id: optionId, label });
    drafts.push({ type: 'option.added', data: { optionId, seatId }, parts: { label } });
    return optionId;
  });
  return { ids, drafts };
}

/** The position that an answer takes, and the events that list any option that it proposes. */
export function positionTaken(
  state: SessionState,
  seatId: string,
  { position, confidence, newOption }: PositionAnswer,
): { position?: Position; drafts: Draft[] } {
  const { ids, drafts } = listOptions(state, newOption ? [{ label: newOption, seatId }] : []);
  const optionId = position ?? ids[0];
  return {
    drafts,
    position: optionId ? { optionId, confidence: confidence ?? undefined } : undefined,
  };
}

/**
 * The same for an answer that may be sealed, whose proposal is listed only once it is revealed. Both
 * parts are always written, so that a stub's shape gives nothing away.
 */
export function declared(
  state: SessionState,
  { seatId, sealed }: Pick<Turn, 'seatId' | 'sealed'>,
  backing: PositionAnswer,
): { position: Position | null; proposal: Proposal | null; drafts: Draft[] } {
  const { position = null, drafts } = positionTaken(
    state,
    seatId,
    sealed ? { ...backing, newOption: null } : backing,
  );
  const label = sealed && !position && backing.newOption;
  const proposal = label ? { label, confidence: backing.confidence ?? undefined } : null;
  return { position, proposal, drafts };
}

/** Lists what sealed turns proposed, and says by turn which option each then backs. */
export function listProposals(state: SessionState, turns: readonly Turn[]) {
  const proposals = turns.flatMap(({ id, seatId, proposal }) =>
    proposal ? [{ turnId: id, seatId, label: proposal.label }] : [],
  );
  const { ids, drafts } = listOptions(state, proposals);
  const backs = proposals.flatMap(({ turnId }, at) =>
    ids[at] ? [[turnId, ids[at]] as const] : [],
  );
  return { drafts, backs: Object.fromEntries(backs) };
}

export function addOption(state: SessionState, { label }: CommandOf<'option.add'>): Draft[] {
  const { ids, drafts } = listOptions(state, [{ label }]);
  if (drafts.length > 0) return drafts;
  if (ids[0]) throw Refusal.badInput({ field: 'label', message: 'is already listed' });
  throw new Refusal('limit-reached', `A question has at most ${LIMITS.options} options.`);
}

export function mergeOptions(
  state: SessionState,
  { optionId, into }: CommandOf<'option.merge'>,
): Draft[] {
  const isListed = (wanted: string) => state.options.some(({ id }) => id === wanted);
  if (!isListed(optionId)) {
    throw Refusal.badInput({ field: 'optionId', message: 'must be one of the options' });
  }
  if (!isListed(into) || into === optionId) {
    throw Refusal.badInput({ field: 'into', message: 'must be another of the options' });
  }
  return [{ type: 'option.merged', data: { optionId, into } }];
}
