import {
  toAdr,
  toMarkdown,
  toTranscript,
  type Detail,
  type SessionState,
  type SignedLog,
} from '@council/engine';
import { z } from 'zod';

/** A session's log as the whole room may see it, and its fold. */
export interface Recorded {
  log: SignedLog;
  state: SessionState;
}

export const Format = z.enum(['markdown', 'adr', 'transcript', 'record']);
export type Format = z.infer<typeof Format>;

export function render({ state, log }: Recorded, format: Format, detail?: Detail): string {
  switch (format) {
    case 'markdown':
      return toMarkdown(state, detail ?? state.detail ?? 'result');
    case 'adr':
      return toAdr(state);
    case 'transcript':
      return toJson(toTranscript(state));
    case 'record':
      return toJson(log);
  }
}

/** JSON leaves DEL and the C1 controls raw. Escaping them keeps the value and spares a terminal. */
function toJson(value: unknown): string {
  const escape = (control: string) => `\\u00${control.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(value, null, 2).replace(/[\u007F-\u009F]/g, escape)}\n`;
}
