import type { Problem } from '../input/problems';
import type { Lineup, SetUp } from '../protocols/set-up';
import type { Detail } from '../session/terms';
import { takeDetail } from './detail';

interface Asked extends Lineup {
  protocol: SetUp;
  facts?: object;
}

interface Read {
  detail?: Detail;
  /** Why `auto` chose the protocol. */
  reason?: string;
}

/** A file as its question would have it: commands obeyed and taken out, and `auto` made a protocol. */
export function readQuestion<File extends Asked>(
  file: File,
): { read: File & Read; overrules: string[]; problems: Problem[] } {
  const { detail, ...asked } = takeDetail(file.question);
  const reading = file.protocol.read?.({ ...file, ...asked });
  const { question = asked.question, settings = file.settings, referral } = reading ?? {};
  const obeyed = { ...file, question, settings, detail };
  return {
    read: { ...obeyed, ...referral },
    overrules: reading?.overrules ?? [],
    problems: [...(reading?.problems ?? []), ...problemsIn(obeyed)],
  };
}

/** What is wrong between fields that are each sound alone. */
export function problemsIn(file: Asked): Problem[] {
  const { protocol, chair, checker, seats } = file;
  const { name, mostSeats = Infinity } = protocol;
  const problems = protocol.problems?.(file) ?? [];
  if (seats && mostSeats === 0)
    problems.push({ field: 'seats', message: `cannot be set: ${name} has only a chair` });
  else if (seats && seats.length > mostSeats)
    problems.push({ field: 'seats', message: `the limit is ${mostSeats} seats in ${name}` });
  if (protocol.chairless && (chair.model ?? chair.person))
    problems.push({ field: 'chair', message: `cannot be set: in ${name}, code concludes` });
  if (checker && !protocol.hasChecker)
    problems.push({ field: 'checker', message: `cannot be set: ${name} has no grounding check` });
  if (!protocol.ruleSet && !file.rules?.set) {
    if (file.rules) problems.push({ field: 'rules.set', message: 'is required' });
    else if (file.facts)
      problems.push({
        field: 'facts',
        message: 'need rules to check them; use the protocol review, or set “rules”',
      });
  }
  return problems;
}
