/** Puts the cursor in the first control of a part of the form that has just appeared. */
export function focusIn(part: Element | null | undefined): void {
  part?.querySelector<HTMLElement>('textarea, input, select')?.focus();
}
