import type { Supply } from '../protocols/set-up';
import { requireRules } from '../rule-seats/adopting';
import { typedFacts } from '../rules/facts';
import { filledBy, listedSeats } from './casting';
import { Council, parseFileToImport, PRESETS, type FileToImport } from './council-file';

/** Parts a file into its council, with `preset` written out, and one session's matter. */
export function importCouncil(file: FileToImport, name: string, supply: Supply) {
  const { question = '', brief, attachments, options, facts, preset: _, ...setUp } = file;
  const { protocol, seats } = file;
  const rules = requireRules(file, { seats: [], chair: {} }, supply);
  const staysOpen = !seats && (protocol.seatsFollowQuestion || protocol.mostSeats === 0);
  const council = Council.parse({
    ...setUp,
    ...(!staysOpen && writtenOut(file, supply)),
    name,
    protocol: protocol.id,
  });
  const typed = rules && facts && typedFacts(rules.set, facts);
  return { council, leftOut: { question, brief, attachments, options, facts: typed } };
}

/** Each place names its own model, so that `model` is needed no more. */
function writtenOut(file: FileToImport, supply: Supply) {
  const { protocol, model, chair, checker } = file;
  const lineup = { ...file, question: '' };
  const seats =
    listedSeats(lineup) ??
    protocol.cast(lineup, supply).seats.map(({ part: _part, ...seat }) => seat);
  return {
    model: undefined,
    seats,
    chair: protocol.chairless ? chair : filledBy(chair, model),
    checker: protocol.hasChecker && model ? filledBy(checker ?? {}, model) : checker,
  };
}

/** Each preset as a council, seated on the models at hand. */
export const presetCouncils = (supply: Supply) =>
  PRESETS.map(({ id, name, description }) => {
    const { council } = importCouncil(parseFileToImport({ preset: id }), name, supply);
    return { id, description, council };
  });
