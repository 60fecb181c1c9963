import type { History } from './history';
import { clip } from '../input/text';
import { describePoint, fullText } from '../record/points';
import {
  aliasOf,
  confidenceOf,
  findPoint,
  inAliasOrder,
  standingOption,
  statements,
  type Made,
} from '../session/queries';
import type { SessionState } from '../session/state';
import type { Statement, Turn } from '../session/turn';
import { interjections } from './history';
import { quote } from './quote';
import { estimateTokens } from './tokens';

/** Something that a model is shown, marked as data. */
export interface Passage {
  tag: Parameters<typeof quote>[0];
  words: string;
  attributes: Parameters<typeof quote>[2];
}

/** As its author wrote it, so that the aliases in it are still aliases. */
export const asWritten = <T extends Statement>(said: T): T => ({ ...said, ...said.written });

export const asWrittenIn = (state: SessionState): SessionState => ({
  ...state,
  turns: state.turns.map(asWritten),
});

/** An officer has no alias, and goes by its role. */
const labelOf = (state: SessionState, seatId: string) =>
  state.aliases.includes(seatId) ? aliasOf(state, seatId) : seatId;

export function passageOf(
  state: SessionState,
  said: Statement & { form?: string },
  words?: string,
): Passage {
  const alias = (seatId: string) => aliasOf(state, seatId);
  return {
    tag: 'turn',
    words: words ?? fullText(asWrittenIn(state), asWritten(said), alias),
    attributes: {
      seat: labelOf(state, said.seatId),
      step: said.form,
      backs: said.position && standingOption(state, said.position.optionId),
      withdraws: said.withdraws,
      confidence: confidenceOf(said),
      note: said.aloud ? 'said aloud, so most of it is not recorded' : undefined,
    },
  };
}

export const passagesOfTurns = (state: SessionState, turns: readonly Turn[]): Passage[] =>
  inAliasOrder(state, turns).map((turn) => passageOf(state, turn));

export function pointPassage(
  state: SessionState,
  { id, by }: Made,
  attributes: Passage['attributes'] = {},
): Passage {
  const point = findPoint(asWrittenIn(state), id)?.point ?? {};
  const words = describePoint(state, point, (seatId) => aliasOf(state, seatId));
  return { tag: 'point', words, attributes: { ...attributes, from: labelOf(state, by) } };
}

/** What is said in the room beside the stages. Under seal, only the moderator is heard. */
function talk(state: SessionState, { sealed, role }: Turn): Passage[] {
  if (role === 'rules') return [];
  const said = sealed ? [] : statements(state).filter(({ stage }) => stage === undefined);
  const interjected = interjections(state).map((one) => ({ tag: 'turn', ...one }) as const);
  return [...said.map((one) => passageOf(state, one)), ...interjected];
}

/** No seat is more worth hearing than another, so the longest passages are cut, all to one length. */
export function materialFor(
  state: SessionState,
  turn: Turn,
  chosen: readonly Passage[],
  tokens: number,
): History {
  const material = [...chosen, ...talk(state, turn)];
  const cutTo = (length: number) =>
    material.map(({ tag, words, attributes }) => quote(tag, clip(words, length), attributes));

  let length = Math.max(1, ...material.map(({ words }) => words.length));
  while (length > 1 && estimateTokens(...cutTo(length)) > tokens) length = Math.floor(length * 0.9);
  const shortened = material.filter(({ words }) => words.length > length).length;
  const passages = cutTo(length);
  return { passages, tokens: estimateTokens(...passages), shortened };
}
