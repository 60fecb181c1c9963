import { z } from 'zod';
import { LIMITS } from '../input/limits';
import { formatCount } from '../input/text';
import { OnTime, Pace } from '../session/terms';

function wholeNumber(min: number, max: number, unit: string) {
  const range = { error: `must be a whole number of ${unit} from ${min} to ${formatCount(max)}` };
  return z.int(range).min(min, range).max(max, range);
}

export const MeetingMinutes = wholeNumber(1, LIMITS.meetingMinutes, 'minutes');
export const TurnSeconds = wholeNumber(1, LIMITS.turnSeconds, 'seconds');

const dollars = {
  error: `must be an amount of US dollars from 0 to ${formatCount(LIMITS.capDollars)}`,
};
export const CapDollars = z.number(dollars).min(0, dollars).max(LIMITS.capDollars, dollars);

/** How the room is run. The moderator can change all but `openings` as the session goes. */
export const Meeting = z.strictObject({
  /** Unless set, a session with people has sealed openings, and one without has none. */
  openings: z.boolean().optional(),
  minutes: MeetingMinutes.optional(),
  /** For a person's turn. A model's has `settings.turnTimeoutSeconds`. */
  turnSeconds: TurnSeconds.optional(),
  onTime: OnTime.default('nudge'),
  pace: Pace.default('flow'),
});
