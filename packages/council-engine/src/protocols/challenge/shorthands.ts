import { problemsOf } from '../../input/problems';
import type { Lineup, Reading } from '../set-up';
import { afterCommand, startsAQuestion } from '../words';
import { ChallengeSettings } from './settings';

const PANEL = /^panel ?= ?([^\s,:;]*)/i;
const SEATS = /^seats ?= ?([^\s:;]*)/i;
const NO_MAP = /^nomap\b/i;
const DEPTH = /^(?:deep|quick)\b/i;
const UNKNOWN = /^([a-z]{3,})=[a-z,-]+[\s:;]+/;
const GAP = /^[\s,:;]*(?:[-–—]\s+)?/;

const isShorthand = (text: string) => [PANEL, SEATS, NO_MAP, DEPTH].some((one) => one.test(text));
const after = (text: string, taken: string) => text.slice(taken.length).replace(GAP, '');

/** Obeys the shorthands that a question starts with. They outrank the council's settings. */
export function readShorthands(lineup: Lineup<ChallengeSettings>): Reading<ChallengeSettings> {
  let { question } = lineup;
  const asked: Record<string, unknown> = {};
  const repeated = new Set<string>();
  for (let next = take(question); next; next = take(question)) {
    for (const [name, value] of Object.entries(next.setting)) {
      if (name in asked && String(asked[name]).toLowerCase() !== String(value).toLowerCase())
        repeated.add(name);
      asked[name] = value;
    }
    question = next.rest;
  }

  // A panel that the question names must not lose to seats that only the settings do.
  const standing = 'panel' in asked ? { ...lineup.settings, seats: undefined } : lineup.settings;
  const { data, error } = ChallengeSettings.safeParse({ ...standing, ...asked });
  const wasAsked = ({ field }: { field: string }) => field.replace(/\[.*/, '') in asked;
  const messages = [
    ...(error ? problemsOf(error) : [])
      .filter(wasAsked)
      .map(({ field, message }) => `${field.replace(/\[.*/, '')}= ${message}`),
    ...[...repeated].map((name) => `sets the ${name} in two ways; keep one`),
    ...unknownIn(question),
    ...(lineup.question && !question ? ['has only shorthands; add the question after them'] : []),
  ];
  const problems = messages.map((message) => ({ field: 'question', message }));
  return { question, settings: data, overrules: Object.keys(asked), problems };
}

function take(text: string): { setting: object; rest: string } | undefined {
  const [panelText, panel] = PANEL.exec(text) ?? [];
  if (panelText) return { setting: { panel }, rest: after(text, panelText) };

  const [seatsText, seats = ''] = SEATS.exec(text) ?? [];
  if (seatsText) {
    const rest = after(text, seatsText);
    // "seats=a, b": the list goes on past a space, unless the question starts there.
    const goesOn = seats.endsWith(',') && /^[a-z]/.test(rest);
    if (goesOn && !startsAQuestion(rest) && !isShorthand(rest)) return take(seatsText + rest);
    return { setting: { seats: seats.replace(/,$/, '').split(',') }, rest };
  }

  const [noMap] = NO_MAP.exec(text) ?? [];
  if (noMap) return { setting: { map: false }, rest: after(text, noMap) };

  const [depth] = DEPTH.exec(text) ?? [];
  const rest = depth && afterCommand(text, depth, isShorthand);
  return rest ? { setting: { depth }, rest } : undefined;
}

function unknownIn(question: string): string[] {
  const [text, name] = UNKNOWN.exec(question) ?? [];
  const rest = text && question.slice(text.length);
  if (!rest || !(startsAQuestion(rest) || isShorthand(rest))) return [];
  return [
    `“${name}=” is not one of the shorthands panel=, seats=, deep, quick and nomap; if it is part of the question, put it in quotes`,
  ];
}
