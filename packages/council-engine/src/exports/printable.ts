/** A colour or cursor sequence whole, or any other control character but a tab or a line feed. */
// oxlint-disable-next-line no-control-regex
const CONTROLS = /\u001B\[[0-?]*[ -/]*[@-~]|[^\P{Cc}\t\n]/gu;

/** Text that a terminal shows and does not obey. */
export const printable = (text: string): string => text.replace(CONTROLS, '');
