import type { CouncilFile } from '../council/council-file';
import { Refusal } from '../input/refusal';
import type { Cast, Supply } from '../protocols/set-up';
import { readFacts } from '../rules/facts';
import type { Draft } from '../session/events';
import { castRules } from './casting';
import { READING_TOKENS, requireReadable } from './reading-limit';

type Ruled = Pick<CouncilFile, 'protocol' | 'rules' | 'model' | 'seats' | 'facts'>;

/** A council's rule seats and its facts, if it has rules. Refuses a set, seat or fact that is not there. */
export function requireRules(council: Ruled, others: Cast, supply: Supply) {
  const { cast, problems } = castRules(council, others, supply);
  const given = cast && readFacts(cast.set, council.facts ?? {});
  problems.push(...(given?.problems ?? []));
  if (problems.length > 0) throw Refusal.badInput(...problems);
  return cast && given && { ...cast, facts: given.facts.filter(({ value }) => value !== null) };
}

/** The events that seat a council's rules, with the facts that came with it. */
export function adoptRules(council: CouncilFile, others: Cast, supply: Supply): Draft[] {
  const rules = requireRules(council, others, supply);
  if (!rules) return [];

  const { set, seats, model, facts } = rules;
  const { readingTokens = READING_TOKENS } = supply;
  const readsBrief = facts.length === 0;
  if (readsBrief && model) requireReadable(council, readingTokens);

  const decides = council.protocol.ruleSet !== undefined;
  const holder = model ? ({ kind: 'model', model } as const) : ({ kind: 'offline' } as const);
  return [
    {
      type: 'rules.adopted',
      data: { setId: set.id, version: set.version, decides, readsBrief, readingTokens },
      parts: { set: { ...set, scenarios: [] } },
    },
    ...seats.map(({ id: part, name, charter }, index): Draft => ({
      type: 'seat.added',
      data: { seatId: `r${index + 1}`, role: 'rules', holder, part },
      parts: { name, charter },
    })),
    ...(readsBrief
      ? []
      : [{ type: 'facts.stated', data: { source: 'given' }, parts: { facts } } as const]),
  ];
}
