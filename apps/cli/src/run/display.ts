import { styleText } from 'node:util';
import {
  clip,
  describeCost,
  formatCount,
  openTurns,
  plural,
  seatName,
  spendOf,
  type Broadcast,
  type SessionState,
  type Turn,
} from '@council/engine';
import { createLogUpdate } from 'log-update';
import { oneLine, tell } from '../terminal';
import { progressOf } from './progress';

export interface Display extends Broadcast {
  close: () => void;
}

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const NAME_COLUMNS = 24;

export function openDisplay(): Display {
  const { isTTY, columns } = process.stderr;
  return isTTY && columns > 0 && process.env.TERM !== 'dumb' ? live() : plain;
}

const plain: Display = {
  events: (state, events) => tell(...progressOf(state, events)),
  delta() {},
  close() {},
};

/** Node leaves the style out under NO_COLOR. */
const styled = (style: 'cyan' | 'dim', text: string) =>
  styleText(style, text, { stream: process.stderr });

/** The same lines, above a row for each open turn that is redrawn in place and leaves no trace. */
function live(): Display {
  // A cursor that is never hidden cannot be left hidden, however the process ends.
  const screen = createLogUpdate(process.stderr, { showCursor: true });
  const said = new Map<string, { words: string; received: number }>();
  const began = Date.now();
  let latest: SessionState | undefined;

  function rowFor(state: SessionState, turn: Turn, spinner: string): string {
    const name = clip(oneLine(seatName(state, turn.seatId)), NAME_COLUMNS);
    const { words = '', received = 0 } = said.get(turn.id) ?? {};
    const unseen = `${turn.sealed ? 'under seal' : 'writing'}, ${formatCount(received)} characters`;
    const doing = oneLine(words) || (received > 0 ? unseen : 'waiting');
    const room = process.stderr.columns - name.length - 5;
    return `${styled('cyan', spinner)} ${name}  ${styled('dim', endOf(doing, room))}`;
  }

  function draw(): void {
    const state = latest;
    if (!state || state.ending) return;
    const elapsed = Date.now() - began;
    const spinner = SPINNER.charAt(Math.floor(elapsed / FRAME_MS) % SPINNER.length);
    const spend = spendOf(state);
    const sofar = [
      `${Math.floor(elapsed / 1000)} s`,
      plural(spend.calls, 'call'),
      describeCost(spend),
    ];
    const rows = openTurns(state).map((turn) => rowFor(state, turn, spinner));
    screen([...rows, styled('dim', `  ${sofar.join(' · ')} · Ctrl-C stops`)].join('\n'));
  }
  const timer = setInterval(draw, FRAME_MS);

  return {
    events(state, events) {
      latest = state;
      screen.clear();
      plain.events(state, events);
      draw();
    },
    delta(_sessionId, { turnId, offset, text, received }) {
      const kept = said.get(turnId)?.words.slice(0, offset) ?? '';
      said.set(turnId, { words: kept + text, received });
    },
    close() {
      clearInterval(timer);
      screen.clear();
    },
  };
}

/** Wide characters may still wrap, which `log-update` allows for. */
function endOf(text: string, length: number): string {
  if (text.length <= length) return text;
  return `…${text.slice(text.length - length + 1).replace(/^\p{Surrogate}/u, '')}`;
}
