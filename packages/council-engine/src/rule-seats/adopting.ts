import type { CouncilFile } from '../council/council-file';
import { Refusal } from '../input/refusal';
import type { Cast, Supply } from '../protocols/set-up';
import { readFacts } from '../rules/facts';
import type { Draft } from '../session/events';
import { castRules } from './casting';
import { READING_TOKENS, requireReadable } from './reading-limit';

/** The events that seat a council's rules, with the facts that came with it. */
export function adoptRules(council: CouncilFile, others: Cast, supply: Supply): Draft[] {
  const { cast, problems } = castRules(council, others, supply);
  const given = cast && readFacts(cast.set, council.facts ?? {});
  problems.push(...(given?.problems ?? []));
  if (problems.length > 0) throw Refusal.badInput(...problems);
  if (!cast || !given) return [];

  const { set, seats, model } = cast;
  const facts = given.facts.filter(({ value }) => value !== null);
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
