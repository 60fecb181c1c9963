import { oneLine } from '../terminal';

export interface Finding {
  /** A note is worth knowing, but stops nothing. */
  level: 'ok' | 'note' | 'fault';
  subject: string;
  text: string;
  mend?: string;
}

/** Makes findings about one subject. A fault must say how to mend it. */
export const about = (subject: string) => ({
  ok: (text: string): Finding => ({ level: 'ok', subject, text }),
  note: (text: string, mend?: string): Finding => ({ level: 'note', subject, text, mend }),
  fault: (text: string, mend: string): Finding => ({ level: 'fault', subject, text, mend }),
});

const MARKS = { ok: 'ok', note: 'note', fault: 'FAULT' };
const MARGIN = 7;

export function linesOf({ level, subject, text, mend }: Finding): string[] {
  const first = `${MARKS[level].padEnd(MARGIN)}${oneLine(`${subject}: ${text}`)}`;
  return mend ? [first, `${' '.repeat(MARGIN)}${oneLine(mend)}`] : [first];
}
