import { plural } from '../input/text';
import type { Lineup, SetUp } from '../protocols/set-up';
import { fewestSeats } from './casting';

/** Why the AI seats could not hold a session alone, if they could not. */
export function whyPeopleAreNeeded(
  protocol: SetUp,
  { seats, chair, checker, settings }: Omit<Lineup, 'question'>,
): string | undefined {
  const kept = [
    ...(seats ?? []).filter(({ person }) => person).map(({ name }) => name),
    ...(chair.person ? ['the chair'] : []),
    ...(checker?.person ? ['the grounding check'] : []),
  ];
  if (kept.length > 0) return `it keeps ${new Intl.ListFormat('en-GB').format(kept)} for people`;
  const fewest = fewestSeats(protocol, settings);
  if (!seats || seats.length >= fewest) return undefined;
  return fewest === 1 ? 'it has no AI seat' : `it has fewer than ${plural(fewest, 'AI seat')}`;
}
