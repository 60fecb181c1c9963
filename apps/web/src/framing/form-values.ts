import { fieldsOf, whyPeopleAreNeeded, type Supply } from '@council/engine/view';
import { z } from 'zod';
import {
  CouncilValues,
  keepingSeats,
  toCouncil,
  toValues,
  weighsOptions,
} from '@/councils/council-values';
import { previewOf, readingOf } from '@/councils/preview';
import type { Source } from '@/councils/use-councils';
import { filled } from '@/ui/lines';
import { FramingValue, toFraming } from './framing-value';

export const FormValues = z.object({
  framing: FramingValue,
  /** As typed, by field. Those of a rule seat that is switched off are kept, and not sent. */
  facts: z.record(z.string(), z.string()),
  /** The preset or saved council that `council` started from. */
  sourceId: z.string(),
  council: CouncilValues,
  takeSeat: z.boolean(),
  unattended: z.boolean(),
  deciderId: z.string(),
  /** The decision that is being reconvened. */
  supersedes: z.object({ id: z.string(), question: z.string() }).nullable(),
});
export type FormValues = z.infer<typeof FormValues>;

export function blankValues({ id, council }: Source, deciderId: string): FormValues {
  const { criteria } = council;
  return {
    framing: { question: '', brief: '', attachments: [], options: ['', ''], criteria },
    facts: {},
    sourceId: id,
    council: toValues(council),
    takeSeat: true,
    unattended: false,
    deciderId,
    supersedes: null,
  };
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export const Draft = FormValues.extend({ framing: FramingValue.partial() }).partial();
export type Draft = z.infer<typeof Draft>;

/** What is still as its source has it is left out, to follow an edit of that or a new provider. */
export function toDraft(
  { council, framing: { criteria, ...typed }, ...values }: FormValues,
  source: Source,
): Draft {
  const isUntouched = same(toCouncil(council), toCouncil(toValues(source.council)));
  return {
    ...values,
    framing: same(criteria, source.council.criteria) ? typed : { ...typed, criteria },
    council: isUntouched ? undefined : council,
  };
}

export function fromDraft(draft: Draft, source: Source, deciderId: string): FormValues {
  const blank = blankValues(source, deciderId);
  return {
    ...blank,
    ...draft,
    sourceId: source.id,
    framing: { ...blank.framing, ...draft.framing },
    facts: draft.facts ?? {},
    council: draft.council ?? blank.council,
  };
}

/** Takes another council's protocol, seats and turns. Whatever else was set by hand stays. */
export function withSource(values: FormValues, from: Source, to: Source): FormValues {
  const [before, now] = [toValues(from.council), values.council];
  const [fileBefore, fileNow] = [toCouncil(before), toCouncil(now)];
  const after = toValues(to.council);
  const kept = <Part extends 'decision' | 'meeting' | 'costCap'>(part: Part) =>
    same(fileNow[part], fileBefore[part]) ? after[part] : now[part];

  const typed = filled(values.framing.criteria);
  const criteria = same(typed, from.council.criteria) ? to.council.criteria : typed;
  return {
    ...values,
    framing: { ...values.framing, criteria },
    sourceId: to.id,
    council: {
      ...after,
      decision: kept('decision'),
      meeting: kept('meeting'),
      costCap: kept('costCap'),
    },
  };
}

/** Takes another protocol from `to`, or as it was `left` if it has been looked at before. */
export function withProtocol(
  values: FormValues,
  from: Source,
  to: Source,
  left?: CouncilValues,
): FormValues {
  const next = withSource(values, from, to);
  const { decision, meeting, costCap } = next.council;
  const council = {
    ...keepingSeats(values.council, left ?? next.council),
    decision,
    meeting,
    costCap,
  };
  return { ...next, council };
}

/** Who will be there. A choice that the page does not offer just now counts for nothing. */
export function attendanceOf(
  values: Omit<FormValues, 'facts' | 'sourceId' | 'deciderId' | 'supersedes'>,
) {
  const { read } = readingOf(values.council, toFraming(values.framing));
  const canRunAlone = whyPeopleAreNeeded(read.protocol, read) === undefined;
  // With no seats to hear, a lobby and a vote would only keep the answer waiting.
  const needsNoRoom = canRunAlone && read.protocol.mostSeats === 0;
  const attended = !needsNoRoom && !(canRunAlone && values.unattended);
  return { attended, joining: attended && values.takeSeat ? 1 : 0, canRunAlone, needsNoRoom };
}

/** The facts that are typed for the rule seats that sit. With none, the brief is read for them. */
export function statedFacts({ council, facts }: FormValues, supply: Supply) {
  const { rules = { seats: [] } } = previewOf(council, supply);
  const ids = new Set(fieldsOf(rules).map(({ id }) => id));
  const stated = Object.entries(facts).filter(([id, typed]) => ids.has(id) && typed.trim() !== '');
  return stated.length > 0 ? Object.fromEntries(stated) : undefined;
}

/** Options that were typed under another protocol are kept in the form, and not sent. */
export const toCouncilFile = ({ framing, council }: FormValues) => ({
  ...toFraming(weighsOptions(council.protocol) ? framing : { ...framing, options: [] }),
  ...toCouncil(council),
});
