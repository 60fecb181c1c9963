import { placingsOf } from '@council/engine';

/** A session's part in one chart, by bar, to three decimals. */
export function figuresIn({ state }, chart) {
  const own = placingsOf(state).filter((placing) => placing.chart === chart);
  return Object.fromEntries(
    own.map(({ mark, amount }) => [mark.slice(chart.length + 1), Number(amount.toFixed(3))]),
  );
}

export const close = (room) => room.when('moderator', 'session.close', { reason: 'So.' });

export const open = (room, who, position, speech = 'My view.') =>
  room.when(who, 'opening.file', { answer: { speech, position } });

export async function begin(room) {
  await room.when('moderator', 'session.start');
  return room.when('moderator', 'discussion.open');
}
