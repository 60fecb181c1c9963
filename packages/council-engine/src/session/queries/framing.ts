import { MISSING, type SessionState } from '../state';

export function optionLabel({ options, formerOptions }: SessionState, optionId: string): string {
  return [...options, ...formerOptions].find(({ id }) => id === optionId)?.label ?? MISSING;
}

/** The option that now has this one's backers: itself, the one it was merged into, or none. */
export function standingOption(state: SessionState, optionId: string): string | undefined {
  const former = state.formerOptions.find(({ id }) => id === optionId);
  if (!former) return optionId;
  return former.into && standingOption(state, former.into);
}

/** The typed brief, then the text of each attachment. */
export function wholeBrief({
  brief,
  attachments,
}: Pick<SessionState, 'brief' | 'attachments'>): string {
  return [brief, ...attachments.map(({ text }) => text)].filter(Boolean).join('\n\n');
}
